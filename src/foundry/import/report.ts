import { GRAVITIES, gravityOf, type Conversion } from "../../import/imported.ts";
import { say, t } from "../base/words.ts";

/** A document's notes in groups, the gravest first. */
export function reportView({ notes }: Conversion) {
  return GRAVITIES.flatMap((kind) => {
    const lines = notes
      .filter((note) => gravityOf(note) === kind)
      .map(({ item, text }) => ({ item, words: say(text) }));
    const [title, count] = [t(`import.report.${kind}`), t(`import.count.${kind}`, { count: lines.length })];
    return lines.length ? { kind, title, count, lines } : [];
  });
}

export function reportLines(conversion: Conversion): string[] {
  const { name } = conversion;
  return reportView(conversion).flatMap(({ title, lines }) =>
    lines.map(({ item, words }) => `${item ? `${name} › ${item}` : name} (${title.toLowerCase()}): ${words}`),
  );
}
