import { isLoss, type Conversion, type Note } from "../../core/import/imported.ts";
import { say, t } from "../words.ts";

/** What was lost comes before what was only carried in another way. */
function sorted(notes: Note[]): Note[][] {
  return [true, false].map((lost) => notes.filter((note) => isLoss(note) === lost));
}

export function reportLines({ name, notes }: Conversion): string[] {
  return sorted(notes)
    .flat()
    .map(({ item, text }) => `${item ? `${name} › ${item}` : name}: ${say(text)}`);
}

export function reportView({ notes }: Conversion) {
  const [lost = [], changed = []] = sorted(notes);
  return Object.entries({ lost, changed })
    .filter(([, some]) => some.length)
    .map(([kind, some]) => ({
      kind,
      title: t(`import.report.${kind}`),
      count: t(`import.count.${kind}`, { count: some.length }),
      lines: some.map(({ item, text }) => ({ item, words: say(text) })),
    }));
}
