import { has } from "../creature/bonuses.ts";
import { ABILITIES, ARMOR_CATEGORIES, SKILLS, type Ability, type Skill } from "../model/config.ts";
import { keysOf } from "../base/numbers.ts";
import { text } from "../base/text.ts";
import { toolTraining } from "../creature/tool-training.ts";
import { identifierOf } from "../creature/values.ts";
import { askedBy, type Due } from "./giver.ts";
import { RARE_LANGUAGES, wordsOf } from "./grant.ts";
import { itemOption, wordOptions } from "./question.ts";
import { HIGHEST_SCORE } from "./scores.ts";
import type { Work } from "./work.ts";

const LANGUAGES = ["Common", "Dwarvish", "Elvish", "Giant", "Gnomish", "Goblin", "Halfling", "Orc", ...RARE_LANGUAGES];

/** Those of `all` that a grant names, or all if it names none. */
function among<Id extends string>(all: readonly Id[], { grant }: Due): Id[] {
  return all.filter((id) => !grant.values.length || grant.values.includes(id));
}

function isTrained({ actor }: Work, skill: Skill): boolean {
  return actor.system.skills[skill].value >= 1 || has(actor, "proficiency", [skill]);
}

export function giveScores(work: Work, due: Due): void {
  const open = among(ABILITIES, due).filter((id) => work.score(id) < HIGHEST_SCORE);
  const chosen = due.grant.count ? work.ask({ ...askedBy(due), options: wordOptions(open, "source") }) : open;
  for (const id of chosen as Ability[]) {
    const gain = Math.min(due.grant.amount || 1, HIGHEST_SCORE - work.score(id));
    work.set(`abilities.${id}.value`, work.actor.system.abilities[id].value + gain);
  }
}

export function giveSaves(work: Work, due: Due): void {
  const open = among(ABILITIES, due).filter((id) => !work.actor.system.abilities[id].proficient);
  const chosen = due.grant.count ? work.ask({ ...askedBy(due), options: wordOptions(open, "source") }) : open;
  for (const id of chosen) work.set(`abilities.${id}.proficient`, 1);
}

export function giveArms(work: Work, { grant }: Due): void {
  const { traits } = work.actor.system;
  // With both lists empty everything counts, and a first entry would take that away from a character made by hand.
  if (work.brief.task !== "create" && !traits.weapons.length && !traits.armor.length) return;
  const list = grant.kind === "weapon" ? "weapons" : "armor";
  const ids = grant.values.map((id) => id.toLowerCase());
  const given = list === "armor" ? ARMOR_CATEGORIES.filter((id) => ids.includes(id)) : ids;
  work.set(`traits.${list}`, [...new Set([...traits[list], ...given])]);
}

/** A skill that is given twice is traded for any other. */
export function giveSkills(work: Work, due: Due): void {
  const untrained = (ids: Skill[]) => ids.filter((id) => !isTrained(work, id));
  const train = (ids: string[]) => ids.forEach((id) => work.set(`skills.${id}.value`, 1));
  const named = among(keysOf(SKILLS), due);
  const open = untrained(named);
  const { count } = due.grant;
  train(count ? work.ask({ ...askedBy(due, "skills"), options: wordOptions(open, "skill") }) : open);
  const spare = (count || named.length) - open.length;
  if (spare <= 0) return;
  const asked = { ...askedBy(due, "skills", text("builder.ask.spareSkill")), key: `${due.key}:spare`, count: spare };
  train(work.ask({ ...asked, options: wordOptions(untrained(keysOf(SKILLS)), "skill") }));
}

/** A grant's values are tools that may be picked in place of a skill. */
export function giveExpertise(work: Work, due: Due): void {
  const skills = keysOf(SKILLS).filter((id) => isTrained(work, id) && work.actor.system.skills[id].value < 2);
  const tools = work.library
    .all("tool")
    .filter((tool) => toolTraining(work.actor, identifierOf(tool)) === 1 && due.grant.values.includes(tool.name));
  for (const id of work.ask({
    ...askedBy(due, "skills"),
    options: [...wordOptions(skills, "skill"), ...tools.map(itemOption)],
  })) {
    const tool = tools.find(({ name }) => name === id);
    if (tool) work.train(identifierOf(tool), 2);
    else work.set(`skills.${id}.value`, 2);
  }
}

export function giveTools(work: Work, due: Due): void {
  const { values, count } = due.grant;
  const open = work.library
    .all("tool")
    .filter(({ name, system }) => (values.length ? values.includes(name) : !system.magical))
    .filter((tool) => toolTraining(work.actor, identifierOf(tool)) < 1);
  for (const tool of count ? work.askItems(askedBy(due, "skills"), open) : open) work.train(identifierOf(tool), 1);
}

export function giveLanguages(work: Work, due: Due): void {
  const { values, count } = due.grant;
  const known = wordsOf(work.actor.system.traits.languages);
  const open = (values.length ? values : LANGUAGES).filter((name) => !known.includes(name));
  const chosen = count ? work.ask({ ...askedBy(due, "skills"), options: wordOptions(open) }) : open;
  if (chosen.length) work.set("traits.languages", [...known, ...chosen].join(", "));
}
