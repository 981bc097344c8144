import { isDeepStrictEqual } from "node:util";
import { ACTION, BONUS, EFFECT, GRANT, PART } from "../../src/core/model/initial.ts";
import type { Fields } from "./source.ts";

/** The initial value of one element of each list of objects, by the list's key. */
const ELEMENTS: Record<string, object> = {
  actions: ACTION,
  parts: PART,
  effects: EFFECT,
  bonuses: BONUS,
  advancement: GRANT,
};

function isGroup(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Leaves out what the schema fills in on loading. The version stays, since its initial value will change. */
export function compact(full: object, initial: object): Fields {
  const entries = Object.entries(full).flatMap(([key, value]: [string, unknown]) => {
    const usual = (initial as Fields)[key];
    if (key !== "schemaVersion" && isDeepStrictEqual(value, usual)) return [];
    return [[key, descend(key, value, usual, compact)] as const];
  });
  return Object.fromEntries(entries);
}

/** The reverse of `compact`, for reading a pack without Foundry. */
export function fill<Full extends object>(stored: object, initial: Full): Full {
  const entries = Object.entries(stored).map(
    ([key, value]: [string, unknown]) => [key, descend(key, value, (initial as Fields)[key], fill)] as const,
  );
  return { ...structuredClone(initial), ...Object.fromEntries(entries) };
}

function descend(key: string, value: unknown, usual: unknown, visit: (value: object, initial: object) => object) {
  const element = ELEMENTS[key];
  if (element && Array.isArray(value)) return value.map((entry: object) => visit(entry, element));
  return isGroup(value) && isGroup(usual) ? visit(value, usual) : value;
}
