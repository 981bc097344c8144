import { abilityModifier, proficiencyBonus } from "../../core/creature/abilities.ts";
import { ABILITIES, type Ability } from "../../core/model/config.ts";
import type { ItemState } from "../../core/model/state.ts";
import type { Action } from "../../core/model/action.ts";
import { clamp, sum } from "../../core/base/numbers.ts";
import { text } from "../../core/base/text.ts";
import { figuresOf } from "../figures.ts";
import { granted } from "./creature.ts";
import { partOf, twoHandedPart, writtenPart } from "./damage.ts";
import { amountOf, castingAbility, lacksCasting, valueOf } from "./formula.ts";
import { note, type Scope } from "./job.ts";
import { choice, flag, isJson, peek, records, skip, whole, type Json } from "./json.ts";
import { placeOf } from "./reach.ts";

/** Blank wherever our own choice is dnd5e's, so that it goes on following the scores and the owner. */
function abilityOf(
  scope: Scope,
  item: ItemState,
  activity: Json,
  isSpell: boolean,
  ranged: boolean,
): Action["ability"] {
  const { actor, owner } = scope.job;
  const choices = [...ABILITIES, "none", "spellcasting"] as const;
  const named = choice(activity, "attack.ability", choices) ?? choice(activity, "attack.abilities.0", choices);
  if (named && named !== "spellcasting") return named;
  if ((named || isSpell) && lacksCasting(scope)) return activity.legacy ? "int" : "none";
  if (item.type === "spell") return "";
  if (named || isSpell) return owner || !isSpell ? castingAbility(scope) : "";
  if (item.type !== "weapon") return ranged ? "dex" : "str";
  if (item.system.category !== "natural") return "";
  return abilityModifier(actor, "dex") > abilityModifier(actor, "str") ? "dex" : "";
}

function withDamage(scope: Scope, action: Action, base: Json | undefined, activity: Json, ability?: Ability): Action {
  const given = [...(base ? [base] : []), ...records(activity, "damage.parts")];
  const parts = given.flatMap((part, index) => partOf(scope, part, ability, index === 0) ?? []);
  const [first] = parts;
  // From version 4 on, a weapon's rolled damage takes the modifier unasked, unless it is a monster's spell attack.
  const isNaturalSpell = action.spell && peek(scope.piece?.item, "system.category") === "natural";
  const implied = base && first?.hasDice && !isNaturalSpell && !first.part.formula.includes("@mod");
  return {
    ...action,
    parts: parts.map(({ part }) => part).filter(({ formula, scaling }, at) => !at || scaling || formula !== "0"),
    addModifier: Boolean(first?.hadModifier || implied),
  };
}

/** dnd5e has a consumable's attack untrained and a worn item's trained, whether or not it is a spell attack. */
function trainingGap({ job, piece }: Scope, item: ItemState, isSpell: boolean): number {
  if (!job.owner || ["weapon", "feature", "spell"].includes(item.type)) return 0;
  const theirs = whole(piece?.source, "system.proficient", 0, 1) ?? Number(item.type !== "consumable");
  return (theirs - Number(isSpell)) * proficiencyBonus(job.actor);
}

/** A spell may give a weapon attack, which in dnd5e takes the actor's bonus for weapons and not that for spells. */
function kindGap({ job }: Scope, item: ItemState, isSpell: boolean, style: string): number {
  const bonus = (kind: string) =>
    sum(granted(job, `bonuses.${style[0]}${kind}ak.attack`).map((value) => valueOf(job, value) ?? 0));
  return item.type === "spell" && !isSpell ? bonus("w") - bonus("s") : 0;
}

/** An attack activity, and for a weapon its two-handed and thrown forms, which dnd5e offers at the roll. */
export function attacksOf(scope: Scope, item: ItemState, activity: Json, common: Action): Action[] {
  const { actor } = scope.job;
  const system = scope.piece?.source.system;
  const weapon = item.type === "weapon" ? item.system : undefined;
  const style = choice(activity, "attack.type.value", ["melee", "ranged"]) ?? (weapon?.ranged ? "ranged" : "melee");
  const kind = choice(activity, "attack.type.classification", ["weapon", "spell", "unarmed"]);
  const isSpell = kind ? kind === "spell" : item.type === "spell";
  const ability = abilityOf(scope, item, activity, isSpell, style === "ranged");
  if (kind === "unarmed" && !ability && weapon?.category !== "natural" && weapon?.properties.includes("fin"))
    note(scope, text("import.note.finesse"));
  const bonus = Math.round(amountOf(scope, activity, "attack.bonus") ?? 0);
  const isFlat = flag(activity, "attack.flat");
  if (weapon) weapon.critical = Math.min(weapon.critical, whole(activity, "attack.critical.threshold", 0, 20) || 20);
  if (weapon) weapon.critical = Math.max(weapon.critical, 2);
  const thrown = weapon?.properties.includes("thr") && !weapon.ranged;
  const reach = weapon?.properties.includes("rch") ? 10 : 5;
  const place = placeOf(scope, activity, style === "melee" || thrown ? reach : undefined);
  const plain: Action = {
    ...common,
    ...place,
    kind: "attack",
    ability,
    style: thrown ? "melee" : style,
    spell: isSpell && item.type !== "spell",
    bonus: isFlat
      ? 0
      : clamp(bonus + trainingGap(scope, item, isSpell) + kindGap(scope, item, isSpell, style), -100, 100),
    fixedAttack: isFlat ? clamp(bonus, 0, 100) : null,
  };
  // A flat bonus takes none of the actor's own in dnd5e.
  if (isFlat) plain.bonus = clamp(bonus - (figuresOf(actor, item, plain)?.attack ?? bonus), -100, 100);
  const given = peek(system, "damage.base");
  const hasBase = peek(activity, "damage.includeBase") !== false && weapon && isJson(given) && writtenPart(given);
  skip(activity, "damage.includeBase");
  const modifier = ability === "none" ? undefined : ability || (item.type === "spell" ? castingAbility(scope) : "str");
  const actions = [withDamage(scope, plain, hasBase ? given : undefined, activity, modifier)];
  const named = (name: string) => (common.name ? `${common.name}, ${name.toLowerCase()}` : name);
  if (hasBase && weapon.properties.includes("ver"))
    actions.push(withDamage(scope, { ...plain, name: named("Two-handed") }, twoHandedPart(system), activity, modifier));
  const far = placeOf(scope, activity).range;
  const canThrow = (thrown || (weapon?.category === "natural" && style === "melee")) && far.long > 0;
  if (actions[0] && canThrow && common.name !== "Two-handed")
    actions.push({ ...actions[0], name: named(thrown ? "Thrown" : "Ranged"), style: "ranged", range: far });
  return actions;
}
