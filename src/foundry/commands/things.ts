import { getProperty } from "dot-prop";
import type { Change } from "../../core/model/changes.ts";
import type { SceneObject } from "../../core/commands/draft.ts";
import { boxOf, scaleOf, tidy, toPixels } from "../canvas/scale.ts";
import { inWorld } from "../world/state.ts";
import { SYSTEM } from "../base/system.ts";
import { updateOf, type Stored, type Write } from "./plan.ts";

/** The values that a command can change on each kind of document, and where they are stored. */
const PATHS: Partial<Record<string, Record<string, string>>> = {
  Token: { disposition: "disposition" },
  Wall: { state: "ds", safety: `flags.${SYSTEM}.safety` },
  Combat: { turn: "turn", holds: `flags.${SYSTEM}.holds` },
  Combatant: { initiative: "initiative" },
};

function findThing(uuid: string): Stored | undefined {
  const found = inWorld(uuid) as Stored | null;
  return found && PATHS[found.documentName] ? found : undefined;
}

/** A token also has `at`, its top left corner in feet. */
export function readThing(uuid: string): SceneObject | undefined {
  const thing = findThing(uuid);
  if (!thing) return undefined;
  const paths = Object.entries(PATHS[thing.documentName] ?? {});
  const data = Object.fromEntries(paths.map(([name, path]) => [name, getProperty(thing._source, path) ?? null]));
  const box = thing instanceof TokenDocument && thing.parent && boxOf(thing, scaleOf(thing.parent));
  return { uuid, data: box ? { ...data, at: [tidy(box.x), tidy(box.y)] } : data };
}

export function thingWrites(uuid: string, changes: readonly Change[]): Write[] {
  const thing = findThing(uuid);
  if (!thing) return [];
  const paths = PATHS[thing.documentName] ?? {};
  const values = changes.flatMap(({ path, to }) => {
    const stored = paths[path.slice("data.".length)];
    return stored ? [[stored, to] as const] : [];
  });
  const update = updateOf(thing, Object.fromEntries(values));
  const [x, y] = (changes.find(({ path }) => path === "data.at")?.to ?? []) as number[];
  if (x === undefined || y === undefined || !(thing instanceof TokenDocument) || !thing.parent) return update;
  const to = toPixels({ x, y }, scaleOf(thing.parent));
  const from = [thing._source.x, thing._source.y];
  return [...update, { action: "move", uuid, from, x: Math.round(to.x), y: Math.round(to.y) }];
}
