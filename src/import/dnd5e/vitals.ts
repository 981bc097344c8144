import { abilityModifier, levelOf } from "../../core/creature/abilities.ts";
import { gearOf } from "../../core/creature/bonuses.ts";
import { averageOf } from "../../core/builder/hit-die.ts";
import { SLOT_KEYS } from "../../core/model/config.ts";
import { hitPointsFromBonuses, maxHitPoints } from "../../core/creature/hit-points.ts";
import { clamp, sum } from "../../core/base/numbers.ts";
import { slotsOf } from "../../core/magic/slots.ts";
import { text } from "../../core/base/text.ts";
import { advancementsOf } from "./classes.ts";
import { granted } from "./creature.ts";
import { amountOf, formulaOf, valueOf } from "./formula.ts";
import { note, type Job } from "./job.ts";
import { isJson, numeric, whole, words } from "./json.ts";

const MOST = 1_000_000_000;

function fromClasses(job: Job): number {
  const con = abilityModifier(job.actor, "con");
  const levels = job.pieces.flatMap(({ item, source }) => {
    const taken = advancementsOf(source, "HitPoints")[0]?.value;
    if (item.type !== "class" || !isJson(taken)) return [];
    const { hitDie } = item.system;
    return Object.values(taken).map((value) =>
      value === "max" ? hitDie : value === "avg" ? averageOf(hitDie) : (numeric(value) ?? 0),
    );
  });
  return sum(levels.map((rolled) => Math.max(rolled + con, 1)));
}

export function readHitPoints(job: Job, system: unknown): void {
  const { actor } = job;
  const { attributes, details } = actor.system;
  const set = whole(system, "attributes.hp.max");
  const extra = (key: string) => amountOf({ job }, system, `attributes.hp.bonuses.${key}`) ?? 0;
  const bonuses = extra("level") * levelOf(actor) + extra("overall");
  const byEffects = (key: string) =>
    sum(granted(job, `attributes.hp.bonuses.${key}`).map((value) => valueOf(job, value) ?? 0));
  // Our effects always count. dnd5e's count only for a character whose maximum is not set by hand.
  const uncounted = byEffects("level") * levelOf(actor) + byEffects("overall");
  const max =
    actor.type === "npc"
      ? (set ?? 0) + fromClasses(job) - uncounted
      : set === undefined
        ? fromClasses(job) + bonuses
        : set - uncounted;
  const value = whole(system, "attributes.hp.value");
  const formula = words(system, "attributes.hp.formula");
  attributes.hp = {
    value: 0,
    max: clamp(Math.floor(max), 0, MOST),
    temp: whole(system, "attributes.hp.temp") ?? 0,
    formula: formulaOf({ job }, formula),
  };
  if (!attributes.hp.max) {
    attributes.hp.max = Math.max(value ?? 0, 1);
    note({ job }, text("import.note.hitPoints", { max: attributes.hp.max }));
  }
  const [, count, faces] = /(\d{1,3})d(\d{1,2})/.exec(formula) ?? [];
  const { classes } = gearOf(actor);
  const levels = sum(classes.map((held) => held.system.levels));
  attributes.hd = {
    faces: Number(faces) || (classes[0]?.system.hitDie ?? 8),
    spent: whole(system, "attributes.hd.spent") ?? 0,
  };
  details.level = clamp(Number(count ?? 0) + levels, 1, actor.type === "npc" ? 100 : 20);
  // The file's figure has all of its Constitution in it, and we add what items and effects give to that score.
  const { hp } = attributes;
  hp.max = clamp(hp.max - hitPointsFromBonuses(actor), 1, MOST);
  hp.value = Math.min(value ?? MOST, maxHitPoints(actor).total);
}

export function readSlots(job: Job, system: unknown): void {
  const { actor } = job;
  const { details, spells } = actor.system;
  const level = whole(system, "attributes.spell.level", 0, 20) ?? whole(system, "details.spellLevel", 0, 20) ?? 0;
  const hasClass = gearOf(actor).classes.some((held) => held.system.caster);
  // dnd5e grows an innate caster's cantrips with its challenge, and we with a caster level that would bring slots.
  const isInnate =
    actor.type === "npc" && !level && actor.items.some((item) => item.type === "spell" && item.system.level === 0);
  if (actor.type === "npc" && !hasClass) details.casterLevel = isInnate ? Math.min(Math.floor(details.cr), 20) : level;
  for (const key of SLOT_KEYS) {
    const max = whole(system, `spells.${key}.override`, 0, 100) ?? (isInnate && !hasClass ? 0 : null);
    Object.assign(spells[key], { max });
  }
  const earned = slotsOf(actor);
  // An artificer, and a half caster of the 2024 rules, rounds its level up and may have more than ours.
  const roundsUp = gearOf(actor).classes.some((held) => held.system.caster === "half");
  for (const key of SLOT_KEYS) {
    const left = whole(system, `spells.${key}.value`, 0, 100);
    if (roundsUp && left && left > earned[key].max) {
      spells[key].max = left;
      note({ job }, text("import.note.slots"));
    }
    Object.assign(spells[key], { value: left === undefined || left >= earned[key].max ? null : left });
  }
}
