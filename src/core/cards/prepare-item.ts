import { keysOf, type Modifier } from "../base/numbers.ts";
import { abilityModifier, abilityPart, proficiencyPart } from "../creature/abilities.ts";
import { bonusesOf, has, isAttuned, isBound, sourcesOf, type HeldBonus } from "../creature/bonuses.ts";
import { roleOf } from "../extension/dormant.ts";
import { formulaFor, formulaOrNothing, highest, identifierOf } from "../creature/values.ts";
import { add, writeFormula, type Formula } from "../dice/formula.ts";
import { constantsOf } from "../extension/events.ts";
import { magicalBonus } from "../items/items.ts";
import { saveDC } from "../magic/slots.ts";
import type { EffectSource } from "../model/action.ts";
import { BONUS_KINDS, CONDITION_TAGS, holds, type Tag } from "../model/bonus.ts";
import type { Bypass } from "../model/config.ts";
import type { Effect } from "../model/effect.ts";
import { isPhysical } from "../model/state.ts";
import type { Basis } from "../stats/checks.ts";
import { endsOf, SECONDS, type Now } from "../time/time.ts";
import type { Card, DamageRoll } from "./card.ts";
import { natureOf } from "./targets.ts";
import { isForWeapon, isOnSelf, isShaped, isUnarmed, largestDie, martialDie, type Usage } from "./usage.ts";

/**
 * In these bonuses, a path such as "@abilities.dex.mod" means the score of whoever bears the effect, and not of its
 * maker.
 */
const BEARERS_OWN = ["acBase", "climb", "swim", "fly"];

type Part = DamageRoll["parts"][number];

function formulaOf({ actor, item, ability, payment: { steps } }: Usage, formula: string): Formula {
  const mod = ability ? abilityModifier(actor, ability) : 0;
  return formulaFor(actor, formula, { mod, steps, spent: item.system.uses.spent });
}

function magicParts({ item, payment: { ammunition } }: Usage): Modifier[] {
  const own = { source: "magic", value: item.type === "weapon" ? magicalBonus(item) : 0 };
  return ammunition ? [own, { source: "item", name: ammunition.name, value: magicalBonus(ammunition) }] : [own];
}

function bypassesOf(usage: Usage): Bypass[] {
  const systems = [usage.item, usage.payment.ammunition].flatMap((item) =>
    item && isPhysical(item) ? [item.system] : [],
  );
  const magical =
    usage.tags.includes("spell") ||
    usage.action.magical ||
    has(usage.actor, "magical", usage.tags) ||
    systems.some((system) => system.magical) ||
    magicParts(usage).some(({ value }) => value > 0);
  const made = (material: string) => systems.some((system) => system.material === material);
  const bypasses = { mgc: magical, sil: made("silver"), ada: made("adamantine") };
  return keysOf(bypasses).filter((id) => bypasses[id]);
}

/** Thrown acid or holy water is an improvised weapon, with which nobody is proficient. */
function isProficient({ actor, item, tags }: Usage): boolean {
  if (item.type !== "weapon") return item.type === "feature" || roleOf(item) === "attached" || tags.includes("spell");
  if (bonusesOf(actor, "proficiency", tags).some(({ when }) => when.includes("attack"))) return true;
  const { weapons } = actor.system.traits;
  const { proficient, category, base } = item.system;
  return (
    proficient &&
    (!weapons.length ||
      category === "natural" ||
      weapons.includes(category) ||
      weapons.includes(base || identifierOf(item)))
  );
}

export function attackBasis(usage: Usage): Basis {
  const { actor, action, ability, tags } = usage;
  const own = [
    ...(ability ? [abilityPart(actor, ability)] : []),
    proficiencyPart(actor, Number(isProficient(usage))),
    ...magicParts(usage),
  ];
  const parts = action.fixedAttack === null ? own : [{ source: "fixed", value: action.fixedAttack }];
  return { parts: [...parts, { source: "bonus", value: action.bonus }], tags, proficient: false };
}

export function damagePartsOf(usage: Usage, tags: readonly Tag[]): Part[] {
  const { item, action, payment } = usage;
  // A weapon that is not attuned strikes as a plain one.
  const plain = item.type === "weapon" && action.kind === "attack" && !isAttuned(item);
  return (plain ? action.parts.slice(0, 1) : action.parts)
    .filter(({ when }) => !when || when === "twenty" || tags.includes(when))
    .map(({ formula, scaling, type, saved, when, pure }) => {
      const purity = pure ? constantsOf(usage.actor.rules).pureDamage : undefined;
      const { dice, flat } = add(formulaOf(usage, formula), formulaOf(usage, scaling || "0"), payment.steps);
      return {
        type,
        dice,
        modifiers: [{ source: dice.length ? "bonus" : "base", value: flat, ofFormula: true }],
        saved: saved || undefined,
        pure: purity && true,
        unstoppable: purity?.unstoppable || undefined,
        twenty: when === "twenty" || undefined,
      };
    });
}

function addWeaponModifiers(usage: Usage, first: Part): void {
  const { actor, item, action, ability, request } = usage;
  const die = Math.max(martialDie(actor, item), largestDie(actor, "weaponDie", usage.tags));
  if (die && isUnarmed(item)) Object.assign(first, { dice: [{ count: 1, faces: die }], modifiers: [] });
  else if (first.dice[0]?.count === 1) first.dice[0].faces = Math.max(first.dice[0].faces, die);
  const modifier = ability && action.addModifier ? abilityPart(actor, ability) : undefined;
  const withheld = request.offHand && !has(actor, "offHand");
  if (modifier && !(withheld && modifier.value > 0)) first.modifiers.push(modifier);
  first.modifiers.push(...magicParts(usage));
}

/** `marks` are the bonuses that the target bears for this attacker. */
export function damageRoll(
  usage: Usage,
  tags: readonly Tag[],
  marks: readonly HeldBonus[] = [],
): DamageRoll | undefined {
  const { actor, action } = usage;
  const parts = damagePartsOf(usage, tags);
  const [first] = parts;
  if (!first) return undefined;
  // A budget of hit points, such as Sleep's, gets no bonus to damage.
  if (action.effects.some((effect) => holds(effect, "pool")))
    return { hitPointBudget: true, bypasses: [], parts: [{ ...first, pure: true }] };
  const { kind } = action;
  if (kind === "attack" && !first.saved) addWeaponModifiers(usage, first);
  const own = (of: "damage" | "maximized") =>
    bonusesOf(actor, of, tags).filter(
      (bonus) =>
        kind !== "temporary" && bonus.when.includes("healing") === (kind === "healing") && isForWeapon(usage, bonus),
    );
  for (const { name, value, type } of [...own("damage"), ...marks]) {
    const { dice, flat } = formulaOrNothing(actor, value, { level: usage.payment.level ?? 0 });
    if (dice.length || type)
      parts.push({ name, type: type || first.type, dice, modifiers: [{ source: "bonus", value: flat }] });
    else first.modifiers.push({ source: "item", name, value: flat });
  }
  const [brutal, reroll] = [highest(actor, "brutal", tags), highest(actor, "rerollDamage", tags)];
  const faces = first.dice[0]?.faces;
  return {
    healing: kind === "healing" || kind === "temporary" || undefined,
    temporary: kind === "temporary" || undefined,
    spell: tags.includes("spell") || undefined,
    brutal: brutal?.value && faces ? [{ count: brutal.value, faces, name: brutal.name }] : undefined,
    reroll: reroll && { source: { name: reroll.name }, face: reroll.value },
    maximized: sourcesOf(own("maximized"))[0],
    unresisted: bonusesOf(actor, "unresisted", tags).find((bonus) => isForWeapon(usage, bonus))?.type,
    bypasses: bypassesOf(usage),
    parts,
  };
}

function originOf({ actor, item, action, tags }: Usage): Tag[] {
  const magic = tags.includes("spell") || action.magical || (isPhysical(item) && item.system.magical);
  return magic ? ["magic", ...natureOf(actor)] : natureOf(actor);
}

export function saveOf(usage: Usage): Card["save"] {
  const { actor, action, ability, tags } = usage;
  const { save, parts, effects } = action;
  if (!save.ability) return undefined;
  const conditions = new Set<string>(effects.flatMap((effect) => effect.conditions));
  const against = [...originOf(usage), ...CONDITION_TAGS.filter((tag) => conditions.has(tag))];
  if (conditions.has("poisoned") || parts.some(({ type }) => type === "poison")) against.push("poison");
  const dc = save.dc ? formulaOf(usage, save.dc).flat : saveDC(actor, ability, tags.includes("spell")).total;
  return {
    ability: save.ability,
    dc,
    half: save.half || (parts.length > 0 && has(actor, "potent", tags)) || undefined,
    tags: against,
  };
}

/** An extended spell of a minute or more lasts twice as long, up to a day. */
export function endsFor(usage: Usage, lasts: EffectSource["lasts"], now: Now): Effect["ends"] {
  const ends = endsOf(lasts, now);
  const span = (ends.time ?? 0) - now.time;
  if (span < SECONDS.minute || span > SECONDS.day || !isShaped(usage, "extended")) return ends;
  return endsOf({ amount: Math.min(2 * span, SECONDS.day) / SECONDS.round, unit: "round" }, now);
}

/** The action's effects, with the maker's numbers in them and their ends worked out. */
export function effectsOf(usage: Usage, now: Now, focus?: string): NonNullable<Card["effects"]> {
  const { actor, item, action } = usage;
  const save = saveOf(usage);
  const weapon = usage.request.weapon ?? (item.type === "weapon" ? item.id : undefined);
  return action.effects.map(({ name, on, conditions, bonuses, lasts, repeatSave, endsOn }) => ({
    // A user who must save has a row like any target, and the effect waits for that.
    self: on === "self" || (isOnSelf(action) && !save) || undefined,
    instant: lasts.unit === "instant" || undefined,
    state: {
      name: name || item.name,
      img: item.img,
      maker: actor.uuid,
      conditions,
      bonuses: bonuses.map((bonus) => {
        const fixed =
          !BEARERS_OWN.includes(bonus.kind) && bonus.value.includes("@") && "value" in BONUS_KINDS[bonus.kind];
        return fixed ? { ...bonus, value: writeFormula(formulaOf(usage, bonus.value)) } : bonus;
      }),
      ends: endsFor(usage, lasts, now),
      origin: on === "target" ? originOf(usage) : undefined,
      endsOn: endsOn || undefined,
      save: repeatSave && save ? { ability: save.ability, dc: save.dc, tags: save.tags } : undefined,
      focus: holds({ bonuses }, "proof", "tried") ? undefined : focus,
      weapon: (on === "self" || isOnSelf(action)) && isBound({ bonuses }) ? weapon : undefined,
    },
  }));
}
