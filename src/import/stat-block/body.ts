import type { FeatureSystem } from "../../core/model/state.ts";
import { joined, titled } from "./lines.ts";

/** Lair actions and the like have no place of their own, so they are features to read. */
const SECTIONS: [heading: RegExp, category: FeatureSystem["category"]][] = [
  [/^(special )?traits:?$/i, "trait"],
  [/^actions?:?$/i, "action"],
  [/^bonus actions?:?$/i, "bonus"],
  [/^reactions?:?$/i, "reaction"],
  [/^(legendary|mythic) actions?:?$/i, "legendary"],
  [/^(lair actions|regional effects|villain actions|description):?$/i, "trait"],
];
const TITLE = /^(?<name>\p{L}[^.:;!?()]{0,59}?)(?: ?\((?<limit>[^()]{1,80})\))?(?<stop>[.!:])(?: (?<words>.*))?$/u;
const SENTENCE =
  /^(the|an?|if|on|in|it|its|hit|miss|each|any|this|that|they|while|when|as|at|for|failure|success|trigger|response|first|second|cantrips|melee|ranged|only)\b|\b(is|are|can|can't|has|have|must|takes?|makes|deals|ends|saving throw)\b/i;

const LIMIT = /recharge|\/ ?day|costs/i;
const ROLL = /^((melee|ranged)[a-z ]{0,20} attack( roll)?|[a-z]+ saving throw):/i;
/** No column of print is wider than this many characters, so a text with longer lines breaks only between paragraphs. */
const WIDEST = 130;

export interface Entry {
  category: FeatureSystem["category"];
  name: string;
  /** What stands in brackets after the name, such as "Recharge 5-6". */
  limit: string;
  lines: string[];
}

interface Title extends Omit<Entry, "category"> {
  /** It takes up the next line too. */
  runsOn: boolean;
  isCapitalized: boolean;
}

/** All that comes after the figures. */
export interface Body {
  entries: Entry[];
  /** The words under the heading of the legendary actions. */
  legend: string[];
  /** Lines that belong to nothing. */
  strays: string[];
}

export function sectionOf(line: string): Entry["category"] | undefined {
  return SECTIONS.find(([heading]) => heading.test(line))?.[1];
}

/** A title is short, and no sentence. Where the text has both cases, its longer words are capitalized, or it is very short. */
export function titleOf(lines: string[], at: number): Title | undefined {
  const line = lines[at] ?? "";
  // A long limit may run on to the next line.
  const runsOn = /^[^.]*\([^)]*$/.test(line);
  const {
    name = "",
    limit = "",
    stop,
    words = "",
  } = TITLE.exec(runsOn ? joined(lines.slice(at, at + 2)) : line)?.groups ?? {};
  const parts = name.trim().split(" ");
  const isCapitalized =
    name !== name.toUpperCase() &&
    parts.every((word, index) => (index && word.length < 5) || /^[\p{Lu}\d]/u.test(word));
  const opens = !SENTENCE.test(name) || (isCapitalized && parts.length > 1 && stop !== ":" && words !== "");
  const hasBody = words !== "" || ((isCapitalized || LIMIT.test(limit)) && at + 1 < lines.length);
  if (!name || !opens || !hasBody || parts.length > (isCapitalized ? 7 : 5) || (stop === ":" && !isCapitalized))
    return undefined;

  return { name: titled(name.trim()), limit, lines: words ? [words] : [], runsOn, isCapitalized };
}

/** Whether what looks like a title does open an entry, and is not the end of a sentence that a line break cut. */
function opensEntry(title: Title, before: string[], width: number): boolean {
  const last = before.at(-1) ?? ".";
  if (LIMIT.test(title.limit) || ROLL.test(title.lines[0] ?? "")) return true;
  if (/(?<!\bft)[.!?]["”)]?$/i.test(last)) return true;
  // A list of spells ends without a full stop.
  if (/(at will|day( each)?|slots?)\)?:[^.]*[^.,]$/i.test(joined(before.slice(-4)))) return true;
  return title.isCapitalized && width > WIDEST && !/[,:]$/.test(last);
}

export function readBody(body: Body, lines: string[]): void {
  const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
  let category: Entry["category"] = "trait";
  let open: string[] | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const section = sectionOf(line);
    const title = titleOf(lines, at);
    if (section) [category, open] = [section, section === "legendary" ? body.legend : undefined];
    else if (title && !/^legendary action uses/i.test(title.name) && opensEntry(title, open ?? [], width)) {
      body.entries.push({ category, name: title.name, limit: title.limit, lines: (open = title.lines) });
      at += Number(title.runsOn);
    } else (open ?? body.strays).push(line);
  }
}
