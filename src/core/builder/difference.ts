import type { ActorState, ItemState } from "../model/state.ts";

export interface Difference {
  /** By path, from `system` down. */
  system: Record<string, unknown>;
  added: ItemState[];
  changed: { item: ItemState; system: Record<string, unknown> }[];
  removed: ItemState[];
}

function changes(before: unknown, after: unknown, path: string): [string, unknown][] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  if (typeof after !== "object" || after === null || Array.isArray(after)) return [[path, after]];
  return Object.entries(after).flatMap(([key, value]) =>
    changes((before as Record<string, unknown> | undefined)?.[key], value, `${path}.${key}`),
  );
}

/** The least that must be written to turn one state of a character into another. */
export function difference(before: ActorState, after: ActorState): Difference {
  const old = new Map(before.items.map((item) => [item.id, item]));
  const kept = new Set(after.items.map(({ id }) => id));
  return {
    system: Object.fromEntries(changes(before.system, after.system, "system")),
    added: after.items.filter(({ id }) => !old.has(id)),
    changed: after.items.flatMap((item) => {
      const found = old.has(item.id) ? changes(old.get(item.id)?.system, item.system, "system") : [];
      return found.length ? [{ item, system: Object.fromEntries(found) }] : [];
    }),
    removed: before.items.filter(({ id }) => !kept.has(id)),
  };
}
