import type { Entry } from "./entries.ts";

/** For each filter that is a choice, the values that an entry has. */
export const CHOICES = {
  kind: ({ kind }: Entry) => [kind],
  level: ({ level }: Entry) => (level === undefined ? [] : [String(level)]),
  school: ({ school }: Entry) => (school ? [school] : []),
  class: ({ classes }: Entry) => classes ?? [],
  type: ({ type }: Entry) => (type ? [type] : []),
  rarity: ({ rarity }: Entry) => (rarity ? [rarity] : []),
};
export type Choice = keyof typeof CHOICES;

export const RANGES = ["cr", "price"] as const;
export type Range = (typeof RANGES)[number];

export type Filters = Partial<Record<Choice, string> & Record<`${Range}${"Min" | "Max"}`, number>>;

/** An entry that lacks what a filter asks about does not pass it: a level leaves only spells. */
export function applyFilters(entries: readonly Entry[], filters: Filters): readonly Entry[] {
  let left = entries;
  for (const [id, valuesOf] of Object.entries(CHOICES)) {
    const wanted = filters[id as Choice];
    if (wanted) left = left.filter((entry) => valuesOf(entry).includes(wanted));
  }
  for (const id of RANGES) {
    const [min, max] = [filters[`${id}Min`], filters[`${id}Max`]];
    if (min === undefined && max === undefined) continue;
    left = left.filter(({ [id]: value }) => value !== undefined && value >= (min ?? 0) && value <= (max ?? Infinity));
  }
  return left;
}

/** Chooses a kind, and keeps each other filter that some entry of that kind passes. */
export function withKind(entries: readonly Entry[], filters: Filters, kind: string): Filters {
  const ofKind = applyFilters(entries, { kind });
  const kept = Object.entries(filters).filter(([id, value]) => applyFilters(ofKind, { [id]: value }).length);
  return { ...Object.fromEntries(kept), kind };
}
