import MiniSearch from "minisearch";

export type Search<Item> = (query: string) => readonly Item[];

/** Lower-case words without accents or apostrophes. */
function wordsOf(text: string): string[] {
  const bare = text.normalize("NFD").replace(/[\p{M}'’]/gu, "");
  return bare.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function slipsAllowed(word: string): number | false {
  return word.length >= 6 ? 2 : word.length >= 4 && 1;
}

/**
 * Names that hold what was typed come first, so "sword" finds a Longsword. Near misses and matches in the detail follow.
 * Equally good matches keep the order of `items`.
 */
export function searchOver<Item extends { name: string; detail: string }>(items: readonly Item[]): Search<Item> {
  const names = items.map(({ name }) => wordsOf(name).join(" "));
  const fuzzy = new MiniSearch({
    fields: ["name", "detail"],
    tokenize: wordsOf,
    searchOptions: { combineWith: "AND", prefix: (word) => word.length > 1, fuzzy: slipsAllowed, boost: { name: 2 } },
  });
  fuzzy.addAll(items.map(({ name, detail }, id) => ({ id, name, detail })));

  return (query) => {
    const words = wordsOf(query);
    if (!query.trim()) return items;
    if (!words.length) return items.filter(({ name }) => name.includes(query.trim()));
    const phrase = words.join(" ");
    const tests = [
      (name: string) => name === phrase,
      (name: string) => name.startsWith(phrase),
      (name: string) => name.includes(` ${phrase}`),
      (name: string) => words.every((word) => name.includes(word)),
    ];
    const tiers = tests.map((): number[] => []);
    names.forEach((name, id) => tiers[tests.findIndex((test) => test(name))]?.push(id));
    // Where the words are scattered, the name with the least besides them is the likeliest.
    tiers.at(-1)?.sort((a, b) => (names[a]?.length ?? 0) - (names[b]?.length ?? 0));
    const near = fuzzy.search(phrase).toSorted((a, b) => b.score - a.score || a.id - b.id);
    const ids = new Set([...tiers.flat(), ...near.map(({ id }) => id as number)]);
    return [...ids].flatMap((id) => items[id] ?? []);
  };
}
