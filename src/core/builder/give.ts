import { keysOf } from "../base/numbers.ts";
import { text } from "../base/text.ts";
import type { FeatTerms } from "../extension/character-events.ts";
import { constantsOf } from "../extension/events.ts";
import { SIZES } from "../model/config.ts";
import { GRANT_KINDS, type GrantKind } from "../model/grant.ts";
import { giveEquipment } from "./equipment.ts";
import { askedBy, dueFrom, needsMet, offered, type Due } from "./giver.ts";
import { itemOption, wordOptions, type AskedQuestion } from "./question.ts";
import { giveSpells } from "./spells.ts";
import { giveArms, giveExpertise, giveLanguages, giveSaves, giveScores, giveSkills, giveTools } from "./training.ts";
import type { Work } from "./work.ts";

/** A feature that the character has is not given twice. */
function addFeature(work: Work, name: string): void {
  const entry = work.library.find("feature", name);
  if (!entry) work.notes.push(text("builder.note.missing", { name }));
  else if (!work.owned("feature", name))
    applyGrants(
      work,
      dueFrom(work.add(entry), () => true),
    );
}

export function giveFeatures(work: Work, due: Due): void {
  const { name, values, count } = due.grant;
  const traded = work.entry.traded.map((item) => item.name);
  const open = [...values, ...(name ? offered(work, due.class, name) : [])]
    .filter((option) => !work.owned("feature", option) && !traded.includes(option))
    .flatMap((option) => work.library.find("feature", option) ?? []);
  for (const chosen of count ? work.askItems(askedBy(due), open).map((item) => item.name) : values)
    addFeature(work, chosen);
}

function giveNote(work: Work, due: Due): void {
  const feature = work.owned("feature", due.grant.name);
  if (!feature) return;
  const line = (words: string) => `<p><strong>${words.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</strong></p>`;
  const { description } = feature.system;
  const options = wordOptions(due.grant.values.filter((words) => !description.includes(line(words))));
  work.set(
    "description",
    description +
      work
        .ask({ ...askedBy(due), options })
        .map(line)
        .join(""),
    feature,
  );
}

export function featTerms({ brief }: Work): FeatTerms {
  return constantsOf(brief.rules).feats;
}

export function giveFeats(work: Work, asked: Omit<AskedQuestion, "options">): void {
  const { barred } = featTerms(work);
  const options = work.library
    .all("feature")
    .filter(
      ({ name, system }) =>
        system.category === "feat" && !barred.includes(name.toLowerCase()) && !work.owned("feature", name),
    )
    .map((feat) => ({ ...itemOption(feat), unmet: work.unmet(feat.system.requires) }));
  for (const name of work.ask({ ...asked, options })) addFeature(work, name);
}

/** Two points are asked for one at a time, so that both may go to one score. */
function giveImprovement(work: Work, due: Due): void {
  const asked = { ...askedBy(due, "feat"), count: 1 };
  const options = wordOptions(["increase", "feat"], "builder.option");
  const [taken] = featTerms(work).forIncrease ? work.ask({ ...asked, options, usual: ["increase"] }) : [];
  if (taken === "feat") return giveFeats(work, { ...asked, key: `${due.key}:feat`, label: text("builder.ask.feat") });
  for (const point of ["firstPoint", "secondPoint"]) {
    const grant = { ...due.grant, name: `GRIT.builder.ask.${point}`, values: [], count: 1, amount: 1 };
    giveScores(work, { ...due, grant, step: "feat", key: `${due.key}:${point}` });
  }
}

const GIVERS: Partial<Record<GrantKind, (work: Work, due: Due) => void>> = {
  size: (work, { grant }) => work.set("traits.size", keysOf(SIZES).find((id) => id === grant.values[0]) ?? "med"),
  speed: (work, { grant }) => work.set("attributes.movement.walk", grant.amount),
  score: giveScores,
  save: giveSaves,
  weapon: giveArms,
  armor: giveArms,
  feature: giveFeatures,
  note: giveNote,
  skill: giveSkills,
  tool: giveTools,
  language: giveLanguages,
  expertise: giveExpertise,
  improvement: giveImprovement,
  spell: giveSpells,
  cantrip: giveSpells,
  book: giveSpells,
  arcanum: giveSpells,
  equipment: giveEquipment,
  gold: (work, { grant }) => void (work.actor.system.currency.gp += grant.amount),
};

/** Settles grants kind by kind, the fixed ones before the picks. */
export function applyGrants(work: Work, dues: Due[]): void {
  const rank = ({ grant }: Due) => 2 * GRANT_KINDS.indexOf(grant.kind) + Math.sign(grant.count);
  for (const due of dues.toSorted((a, b) => rank(a) - rank(b))) {
    if (!needsMet(work, due.grant)) continue;
    const settle = () => GIVERS[due.grant.kind]?.(work, due);
    if (due.source.type === "subclass") work.forSubclass(settle);
    else settle();
  }
}

export function isGoods({ kind }: Due["grant"]): boolean {
  return kind === "equipment" || kind === "gold";
}
