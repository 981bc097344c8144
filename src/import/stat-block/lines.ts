import { Refusal } from "../../core/base/text.ts";

const MOST = { characters: 50_000, lines: 1000 };

/** Ligatures, fractions, and full-width or bold letters and digits. */
const STYLED = /[\ufb00-\ufb06¼-¾⅛\uff01-\uff5e\u{1d400}-\u{1d7ff}]/gu;

/** A piece of the text, and how far it became data: wholly, as words to read, in part, or not at all. */
export interface Passage {
  heading: string;
  words: string;
  status: "read" | "prose" | "partly" | "unread";
  /** The words that were not understood. */
  marks: string[];
  /** The id of the item that it became. */
  item?: string;
}

/** A passage's words, cut where its marks begin and end. */
export function piecesOf({ words, marks }: Passage): { words: string; marked: boolean }[] {
  const pieces = [];
  let from = 0;
  for (const mark of marks) {
    const at = words.indexOf(mark, from);
    if (at < 0) continue;
    pieces.push({ words: words.slice(from, at), marked: false }, { words: mark, marked: true });
    from = at + mark.length;
  }
  return [...pieces, { words: words.slice(from), marked: false }].filter((piece) => piece.words);
}

/** The lines that say something, without what PDFs, web pages and Markdown add to them. */
export function linesOf(pasted: string): string[] {
  if (pasted.length > MOST.characters) throw new Refusal("statBlockLong", MOST);
  const plain = pasted
    .replace(/\r\n?|[\u0085\u2028\u2029\f\v]/g, "\n")
    .replace(/[-\u00ad‐‑]{1,3}[‐‑]/g, "-")
    .replace(/\u00ad\n?|[\u200b\u200e\u200f\u2060\ufeff]|[^\P{Cc}\n\t](\[[\d;]{0,20}m)?/gu, "")
    .normalize()
    .replace(STYLED, (letter) => letter.normalize("NFKC"))
    .replace(/[−–‐‑‒]/g, "-")
    .replaceAll("⁄", "/")
    .replace(/[‘’]/g, "'");
  const lines = plain
    .split("\n")
    .map((line) =>
      line
        .replace(/[*_]|::/g, "")
        .replace(/[\s|]+/g, " ")
        .replace(/^[>#• ]+(- )?|^- (?=\D)/, "")
        .trim(),
    )
    .filter((line) => /[\p{L}\d]/u.test(line) || /^[-—]$/.test(line));
  if (lines.length > MOST.lines) throw new Refusal("statBlockLong", MOST);
  return lines;
}

/** A word that was split at a line's end is joined again. "60-" before "foot" keeps its hyphen. */
export function joined(lines: readonly string[]): string {
  return lines
    .join("\n")
    .replace(/(?<=\p{L})-\n(?=\p{L})/gu, "")
    .replace(/(?<=\d[-/])\n|(?<=-foot-?)\n(?=wide|radius|long)/gi, "")
    .replaceAll("\n", " ");
}

/** For a name that was typed or printed all in one case. */
export function titled(name: string): string {
  if (name !== name.toUpperCase() && name !== name.toLowerCase()) return name;
  return name
    .toLowerCase()
    .replace(/(?<![\p{L}'])\p{L}+/gu, (word, at: number) =>
      at && /^(of|the|and|or|a|an|in|to)$/.test(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    );
}
