import { applyChanges, asData, asList, deepClone, type Data, type Stored } from "./data.ts";

const EMBEDDED_KEYS = ["items", "effects"];

/** The source of an unlinked token's actor: the base actor, except where the token's delta says otherwise. */
export function syntheticSource(base: Data, delta: unknown): Stored {
  const source = deepClone(base) as Stored;
  for (const [key, value] of Object.entries(asData(delta))) {
    if (value === null || key === "_id") continue;
    if (!EMBEDDED_KEYS.includes(key)) {
      applyChanges(source, { [key]: value });
      continue;
    }
    const merged = new Map(asList(source[key]).map((entry) => [entry._id, entry]));
    for (const entry of asList(value)) {
      if (entry._tombstone) merged.delete(entry._id);
      else merged.set(entry._id, deepClone(entry));
    }
    source[key] = [...merged.values()];
  }
  return source;
}

/** Makes a delta own an item or effect whole, so that it no longer follows the base actor. */
export function adoptIntoDelta(delta: Data, synthetic: Data, key: string, id: string): void {
  const current = asList(synthetic[key]).find((entry) => entry._id === id) ?? { _id: id, _tombstone: true };
  const entries = asList(delta[key]);
  const index = entries.findIndex((entry) => entry._id === id);
  delta[key] = index < 0 ? [...entries, current] : entries.with(index, current);
}
