export const SORT_INTEGER_DENSITY = 100_000;

interface Sortable {
  sort: number;
}

/** The `sort` values that put `source` next to `target`. All siblings are renumbered, which callers must allow for. */
export function performIntegerSort<T extends Sortable>(
  source: T,
  { target, siblings = [], sortBefore }: { target?: T | null; siblings?: T[]; sortBefore?: boolean },
): { target: T; update: Sortable }[] {
  const order = siblings.filter((sibling) => sibling !== source).toSorted((a, b) => a.sort - b.sort);
  const before = sortBefore ?? source.sort > (target?.sort ?? 0);
  const index = target ? order.indexOf(target) + Number(!before) : before ? 0 : order.length;
  return order
    .toSpliced(index, 0, source)
    .map((entry, place) => ({ target: entry, update: { sort: (place + 1) * SORT_INTEGER_DENSITY } }));
}
