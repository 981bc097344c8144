import { proficiencyBonus } from "../../core/creature/abilities.ts";
import { gearOf } from "../../core/creature/bonuses.ts";
import { bonus } from "../../core/creature/conditions.ts";
import { ABILITIES, SKILLS } from "../../core/model/config.ts";
import type { Bonus } from "../../core/model/bonus.ts";
import { keysOf, sum } from "../../core/base/numbers.ts";
import { text } from "../../core/base/text.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { granted } from "./creature.ts";
import { baseId } from "./goods.ts";
import { note, type Job } from "./job.ts";
import { among, entryOf, peek, whole, words } from "./json.ts";

const WEAPONS = { sim: "simple", mar: "martial" };
const ARMOR = { lgt: "light", med: "medium", hvy: "heavy", shl: "shield" };

export function proficiencyGap({ actor, owner }: Job): number {
  if (actor.type !== "npc" || !owner) return 0;
  const levels = sum(gearOf(actor).classes.map(({ system }) => system.levels));
  const theirs = proficiencyBonus({
    ...actor,
    system: { ...actor.system, details: { ...actor.system.details, cr: Math.max(actor.system.details.cr, levels) } },
  });
  return (peek(owner, "system.details.cr") === null ? 0 : theirs) - proficiencyBonus(actor);
}

/** Makes up for a proficiency bonus that is not dnd5e's, in every roll that has it. */
export function gapBonuses({ actor, proficiencyGap: gap }: Job): Bonus[] {
  const { abilities, skills } = actor.system;
  const times = (level: number, made: Bonus) => ({ ...made, value: String(Math.floor(level * gap)) });
  return [
    times(1, bonus("roll", "attack")),
    times(1, bonus("spellDC")),
    ...ABILITIES.map((id) => times(abilities[id].proficient, bonus("roll", "save", id))),
    ...keysOf(SKILLS).map((id) => times(skills[id].value, bonus("roll", id))),
  ].filter(({ value }) => Number(value));
}

/** dnd5e lets an item say that its owner is trained in it, and takes an empty list for no training at all. */
export function readTraining(job: Job, system: unknown): void {
  const { traits } = job.actor.system;
  const listed = (key: string) => [...among(system, `traits.${key}.value`), ...granted(job, `traits.${key}.value`)];
  const weapons = new Set(
    listed("weaponProf")
      .map((id) => entryOf(WEAPONS, id) ?? baseId(id))
      .filter(Boolean),
  );
  const suits = listed("armorProf");
  const armor = new Set(suits.flatMap((id) => entryOf(ARMOR, id) ?? []));
  const isNpc = job.actor.type === "npc";
  const had = new Set(weapons);
  for (const { item, source } of job.pieces) {
    const said = whole(source, "system.proficient", 0, 1);
    if (item.type === "armor" && (said || suits.includes(words(source, "system.type.baseItem"))))
      armor.add(item.system.category);
    if (item.type !== "weapon") continue;
    const { category, base } = item.system;
    const isListed = /^(simple|martial)/.test(words(source, "system.type.value")) && had.has(category);
    const trained = said === undefined ? isNpc || category === "natural" || isListed || had.has(base) : said === 1;
    if (trained && category !== "natural" && !had.has(category)) weapons.add(base || identifierOf(item));
    item.system.proficient = trained;
  }
  // A weapon that is merely not on the list stays open to a later feat.
  for (const { item, source } of job.pieces) {
    if (item.type !== "weapon" || isNpc || !weapons.size || peek(source, "system.proficient") === 0) continue;
    const { category, base } = item.system;
    item.system.proficient ||= !weapons.has(category) && !weapons.has(base || identifierOf(item));
  }
  if (isNpc) return;
  // dnd5e attaches nothing to armor training, so many a sheet has left it blank.
  for (const {
    name,
    system: { category },
  } of gearOf(job.actor).armor) {
    if (!suits.length) armor.add(category);
    else if (!armor.has(category)) note({ job, name }, text("import.note.untrained"));
  }
  Object.assign(traits, { weapons: [...weapons], armor: [...armor] });
}
