import { Refusal } from "../../core/base/text.ts";
import { readBody, sectionOf, titleOf, type Body } from "./body.ts";
import { joined, titled } from "./lines.ts";

const LABELS = {
  ac: "armou?r class|ac",
  initiative: "initiative",
  hp: "hit points|hp",
  speed: "speed",
  saves: "saving throws|saves",
  skills: "skills?",
  vulnerable: "(?:damage )?vulnerabilit(?:y|ies)",
  resistant: "(?:damage )?resistances?",
  conditions: "condition immunit(?:y|ies)",
  immune: "(?:damage )?immunit(?:y|ies)",
  gear: "gear",
  senses: "senses",
  languages: "languages?",
  challenge: "challenge(?: rating)?|cr",
  proficiency: "proficiency bonus",
};
export type Label = keyof typeof LABELS;
const LABELED = Object.entries(LABELS).map(
  ([label, words]) => [label as Label, new RegExp(`^(?:${words})(?::\\s*|\\s+|$|(?=\\d))`, "i")] as const,
);
/** Labels that share a line with the one before them. */
const INLINE = /(?<=[\d).] ?[,;]?) (?=(?:initiative|proficiency bonus|hit points|hp|speed):? [+-]?\d)/gi;
export const KIND = /^(tiny|small|medium|large|huge|gargantuan)\b((?: or \w+)?) (?=\p{L})/iu;
const SCORE_WORDS =
  /\b(s ?tr(ength)?|d ?ex(terity)?|c ?on(stitution)?|i ?nt(elligence)?|w ?is(dom)?|c ?ha(risma)?|mod|save|score|ability)(?![a-z])/gi;

/** A stat block cut into its parts, with nothing read from them yet. */
export interface Layout extends Body {
  name: string;
  kind: string;
  fields: Map<Label, string>;
  scores: string;
}

function labelOf(line: string): [Label, string] | undefined {
  const [label, pattern] = LABELED.find(([, known]) => known.test(line)) ?? [];
  return label && pattern && [label, line.replace(pattern, "")];
}

function isScores(line: string): boolean {
  return !/[^\d\s()+,:;-]/.test(line.replace(SCORE_WORDS, ""));
}

/** Whether a line after the last figure goes on with that field, and does not open the traits. */
function continues(layout: Layout, label: Label | undefined, lines: string[], at: number): boolean {
  const line = lines[at] ?? "";
  if (!label || sectionOf(line)) return false;
  const isOpen = /^$|[,;(]$|\([^)]*$/.test(layout.fields.get(label) ?? "");
  if (isOpen) return true;
  return (
    label !== "challenge" &&
    label !== "proficiency" &&
    (!titleOf(lines, at) || lines.slice(at + 1, at + 12).some((next) => labelOf(next)?.[0] === "challenge"))
  );
}

export function layoutOf(given: string[]): Layout {
  const first = given.findIndex((line) => labelOf(line) && /^(a|h)/i.test(line) && /^\D{0,14}(\d|$)/.test(line));
  if (first < 0) throw new Refusal(given.length ? "statBlockNone" : "statBlockEmpty");
  const above = given.slice(0, first);
  const kindAt = above.findLastIndex((line) => KIND.test(line));
  const nameAt = kindAt > 0 ? kindAt - 1 : kindAt < 0 && above.length ? 0 : -1;
  const kindEnd =
    kindAt +
    (/[,(]$|\([^)]*$|^[^,]*$/.test(above[kindAt] ?? ",.") ||
    /^(good|evil|neutral|alignment)$/i.test(above[kindAt + 1] ?? "")
      ? 2
      : 1);
  const layout: Layout = {
    name: titled(above[nameAt] ?? ""),
    kind: kindAt < 0 ? "" : joined(above.slice(kindAt, kindEnd)),
    fields: new Map(),
    scores: "",
    entries: [],
    legend: [],
    strays: above.filter((line, at) => at !== nameAt && line !== above[nameAt] && (at < kindAt || at >= kindEnd)),
  };
  const lines = given.slice(first).flatMap((line) => (labelOf(line) ? line.split(INLINE) : line));
  if (lines.filter((line) => /^(armou?r class|ac):? \d+($| \(| init)/i.test(line)).length > 1)
    throw new Refusal("statBlockMany");
  let last: Label | undefined;
  let at = 0;
  for (; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const [label, value = ""] = labelOf(line) ?? [];
    const isEmpty = last !== undefined && layout.fields.get(last) === "";
    if (label && !layout.fields.has(label) && !(layout.fields.has("challenge") && /^[\p{L} ]*\. /u.test(value)))
      layout.fields.set((last = label), value);
    else if (!isEmpty && isScores(line) && (last === undefined ? true : /[a-z]/i.test(line) && !layout.scores))
      [last, layout.scores] = [undefined, `${layout.scores} ${line}`];
    else if (last && continues(layout, last, lines, at))
      layout.fields.set(last, joined([layout.fields.get(last) ?? "", line]).trim());
    else if (
      lines.slice(at + 1, at + 30).some((next) => !layout.fields.has("challenge") && labelOf(next)?.[0] === "challenge")
    )
      layout.strays.push(line);
    else break;
  }
  readBody(layout, lines.slice(at));
  return layout;
}

export function abilitiesNamed(scores: string): string[] {
  return (scores.match(SCORE_WORDS) ?? []).map((word) => word.replace(" ", "").slice(0, 3).toLowerCase());
}
