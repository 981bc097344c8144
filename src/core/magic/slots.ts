import { abilityModifier, abilityPart, proficiencyPart } from "../creature/abilities.ts";
import { gearOf } from "../creature/bonuses.ts";
import { SLOT_KEYS, type Ability, type SlotKey } from "../model/config.ts";
import type { ActorState, ItemOf, ItemState } from "../model/state.ts";
import { recordOf, sum, sumOf, type Sum } from "../base/numbers.ts";
import { flatParts, identifierOf } from "../creature/values.ts";

/** For each slot level, the caster levels at which one more slot of it comes. */
const GAINED_AT = [[1, 1, 2, 3], [3, 3, 4], [5, 5, 6], [7, 8, 9], [9, 10, 18], [11, 19], [13, 20], [15], [17]];
const PACT_GAINED_AT = [1, 2, 11, 17];
const DIVISORS = { full: 1, half: 2, third: 3 };

function casters(actor: ActorState): ItemOf<"class">[] {
  return gearOf(actor).classes.filter(({ system }) => system.caster);
}

/** One casting class follows its own table, which rounds up. Several add up, each rounded down. */
function casterLevel(actor: ActorState): number {
  const shares = casters(actor).flatMap(({ system: { caster, levels } }) =>
    caster && caster !== "pact" && levels >= DIVISORS[caster] ? [levels / DIVISORS[caster]] : [],
  );
  return actor.system.details.casterLevel + sum(shares.map(shares.length === 1 ? Math.ceil : Math.floor));
}

function pactLevels(actor: ActorState): number {
  return sum(casters(actor).map(({ system }) => (system.caster === "pact" ? system.levels : 0)));
}

export function slotLevel(actor: ActorState, key: SlotKey): number {
  return key === "pact"
    ? Math.min(Math.ceil((pactLevels(actor) || actor.system.details.casterLevel) / 2), 5)
    : SLOT_KEYS.indexOf(key) + 1;
}

/** The slots in numbers, where the stored nulls stand for "by class" and "full". */
export function slotsOf(actor: ActorState): ActorState["system"]["spells"] {
  const [level, pact] = [casterLevel(actor), pactLevels(actor)];
  return recordOf(SLOT_KEYS, (key) => {
    const stored: Record<"value" | "max", number | null> = actor.system.spells[key];
    const earned =
      key === "pact"
        ? PACT_GAINED_AT.filter((at) => at <= pact)
        : GAINED_AT[SLOT_KEYS.indexOf(key)]?.filter((at) => at <= level);
    const max = stored.max ?? earned?.length ?? 0;
    return { value: stored.value ?? max, max };
  });
}

/** The slots left that can hold a spell of this level, lowest first. A pact slot goes first: it comes back sooner. */
export function slotsFor(actor: ActorState, level: number): { key: SlotKey; level: number }[] {
  return SLOT_KEYS.toReversed()
    .map((key) => ({ key, level: slotLevel(actor, key) }))
    .filter((slot) => slot.level >= level && actor.system.spells[slot.key].value > 0)
    .toSorted((a, b) => a.level - b.level);
}

/** The class that casts this spell: of those that list it, or else of all, the one with the best ability. */
export function castingClass(actor: ActorState, spell?: ItemState): ItemOf<"class"> | undefined {
  const able = gearOf(actor).classes.filter(({ system }) => system.spellAbility);
  const listed = able.filter((item) => spell?.type === "spell" && spell.system.classes.includes(identifierOf(item)));
  const strength = ({ system }: ItemOf<"class">) => abilityModifier(actor, system.spellAbility || "int");
  return (listed.length ? listed : able).toSorted((a, b) => strength(b) - strength(a))[0];
}

/** One who casts by no class and has no ability set uses the best of the three that casters use. */
export function spellAbility(actor: ActorState, spell?: ItemState): Ability {
  const [best = "int"] = (["int", "wis", "cha"] as const).toSorted(
    (a, b) => abilityModifier(actor, b) - abilityModifier(actor, a),
  );
  return (
    (spell?.type === "spell" && spell.system.ability) ||
    castingClass(actor, spell)?.system.spellAbility ||
    actor.system.attributes.spellcasting ||
    best
  );
}

export function saveDC(actor: ActorState, ability: Ability | undefined, spell: boolean): Sum {
  const own = [
    { source: "base", value: 8 },
    proficiencyPart(actor, 1),
    ...(ability ? [abilityPart(actor, ability)] : []),
  ];
  return sumOf([...own, ...(spell ? flatParts(actor, "spellDC") : [])]);
}

export function mostPrepared(actor: ActorState): number {
  const limits = casters(actor).map(({ system: { prepares, spellAbility: ability, levels, caster } }) =>
    prepares && ability
      ? Math.max(abilityModifier(actor, ability) + Math.floor(caster === "half" ? levels / 2 : levels), 1)
      : 0,
  );
  return sum(limits);
}

export function isReady({ system }: ItemOf<"spell">): boolean {
  return system.level === 0 || system.mode !== "prepared" || system.prepared;
}

/** A creature with no class can cast any of its ritual spells as a ritual. */
export function canCastAsRitual(actor: ActorState, spell: ItemOf<"spell">): boolean {
  const { classes } = gearOf(actor);
  const allows = ({ system }: ItemOf<"class">) =>
    system.rituals === "any" || (system.rituals === "ready" && isReady(spell));
  return spell.system.ritual && (!classes.length || classes.some(allows));
}
