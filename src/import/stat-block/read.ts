import { idFrom } from "../../core/base/ids.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { Bonus } from "../../core/model/bonus.ts";
import { keysOf } from "../../core/base/numbers.ts";
import { Refusal, text } from "../../core/base/text.ts";
import { blankActor, blankItem, paragraph, sightOf, type Conversion, type Note } from "../imported.ts";
import type { Shelf } from "../shelf.ts";
import { COUNTS } from "../traits.ts";
import { readEntry } from "./entries.ts";
import { READERS, readKind, readScores, setSave } from "./heading.ts";
import { layoutOf, type Label, type Layout } from "./layout.ts";
import { joined, linesOf, type Passage } from "./lines.ts";

const HEADINGS: Record<Label, string> = {
  ac: "Armor Class",
  initiative: "Initiative",
  hp: "Hit Points",
  speed: "Speed",
  saves: "Saving Throws",
  skills: "Skills",
  vulnerable: "Vulnerabilities",
  resistant: "Resistances",
  immune: "Immunities",
  conditions: "Condition Immunities",
  gear: "Gear",
  senses: "Senses",
  languages: "Languages",
  challenge: "Challenge",
  proficiency: "Proficiency Bonus",
};

/** An NPC, and the text that it was read from, piece by piece. */
export interface StatBlock extends Conversion {
  actor: ActorState;
  passages: Passage[];
}

function passage(heading: string, words: string, marks: string[]): Passage {
  return { heading, words, marks, status: marks.includes(words) ? "unread" : marks.length ? "partly" : "read" };
}

function readHeading(actor: ActorState, layout: Layout): Passage[] {
  const { fields, kind } = layout;
  for (const label of ["ac", "hp"] as const)
    if (!fields.has(label)) throw new Refusal("statBlockMissing", { field: HEADINGS[label] });
  const saves = readScores(actor, layout);
  const extra = blankItem(idFrom("saves"), "Saving Throws", "feature");
  const bonuses: Bonus[] = extra.system.bonuses;
  const marks = new Map(
    keysOf(READERS).map((label) => {
      const value = fields.get(label);
      return [label, value === undefined ? [] : READERS[label](actor, value, bonuses)];
    }),
  );
  if (!fields.has("saves")) for (const [id, total] of saves) setSave(actor, id, total, bonuses);
  if (bonuses.length) actor.items.push(extra);
  return [
    ...(kind ? [passage("", kind, readKind(actor, kind))] : []),
    ...[...fields].map(([label, value]) => passage(HEADINGS[label], value, marks.get(label) ?? [])),
  ];
}

function readLegend(actor: ActorState, { legend, entries }: Layout): Passage[] {
  const words = joined(legend);
  const [, count = "", uses] = /take (\w{1,5}) legendary|uses: (\d{1,2})/i.exec(words) ?? [];
  const max = Number(uses ?? count) || COUNTS.indexOf(count.toLowerCase());
  const hasAny = entries.some(({ category }) => category === "legendary");
  if (hasAny || words) actor.system.resources.legact.max = max > 0 ? Math.floor(max) : 3;
  return words ? [passage("Legendary Actions", words, max > 0 ? [] : [words])] : [];
}

/** Reads a stat block in the layout of 2014 or of 2024. What is not understood stays in the NPC as text. */
export function readStatBlock(pasted: string, shelf: Shelf): StatBlock {
  const layout = layoutOf(linesOf(pasted));
  const actor = blankActor(layout.name || "NPC", "npc");
  const heading = readHeading(actor, layout);
  const entries = layout.entries.map((entry) => readEntry(actor, entry, shelf));
  const stray = joined(layout.strays);
  const loose = [...readLegend(actor, layout), ...(stray ? [passage("", stray, [stray])] : [])];
  actor.items = [...actor.items];
  actor.system.details.biography = [...heading, ...loose]
    .filter(({ marks }) => marks.length)
    .map(({ heading: name, words }) => paragraph(`${name} ${words}`.trim()))
    .join("");
  const passages = [...heading, ...entries, ...loose];
  const absent = [
    !layout.name && "name",
    !layout.kind && "kind",
    !layout.fields.has("speed") && "speed",
    !layout.fields.has("challenge") && "challenge",
  ];
  const notes: Note[] = [
    ...absent.flatMap((part) => (part ? { text: text(`import.absent.${part}`) } : [])),
    ...passages.flatMap(({ heading: item, marks }) =>
      marks.length ? { item, text: text("import.lost.unread", { list: marks.join("; ") }) } : [],
    ),
  ];
  return {
    name: actor.name,
    made: [{ actor, token: { sight: { enabled: true, range: sightOf(actor) } } }],
    notes,
    actor,
    passages,
  };
}
