import { abilityModifier } from "../creature/abilities.ts";
import { bonusesOf, gearOf, has, weaponTag, type HeldBonus } from "../creature/bonuses.ts";
import type { Ability } from "../model/config.ts";
import type { ActorState, ItemState } from "../model/state.ts";
import type { Action } from "../model/action.ts";
import type { BonusKind, Tag } from "../model/bonus.ts";
import { spellAbility } from "../magic/slots.ts";
import { formulaOrNothing, identifierOf } from "../creature/values.ts";
import { spellLevel, type Payment } from "./payment.ts";
import type { Use } from "./request.ts";

/** One use of an item: who, with what, and all that is true of it before any target is known. */
export interface Usage {
  actor: ActorState;
  item: ItemState;
  action: Action;
  request: Use;
  payment: Payment;
  ability?: Ability;
  tags: Tag[];
}

export const isUnarmed = (item: ItemState) => item.id === "basic-unarmed";

/** With an area, "self" says only where that starts. */
export const isOnSelf = ({ self, area }: Action) => self && !area.shape;

/** A later use of a running spell costs nothing, and is no new casting. */
export function isCasting({ action, payment }: Usage): boolean {
  return payment.level !== undefined && action.pay.with !== "none";
}

/** Whether Metamagic of this kind bears on the casting. */
export function isShaped(usage: Usage, kind: BonusKind): boolean {
  return isCasting(usage) && has(usage.actor, kind);
}

export function isRanged(item: ItemState, action: Action): boolean {
  if (action.style) return action.style === "ranged";
  if (action.range.long > 0) return true;
  return item.type === "weapon" ? item.system.ranged : action.range.value > 10;
}

/** The faces of the largest die among these bonuses. */
export function largestDie(actor: ActorState, kind: "martialArts" | "weaponDie", tags?: readonly Tag[]): number {
  return Math.max(
    0,
    ...bonusesOf(actor, kind, tags).map(({ value }) => formulaOrNothing(actor, value).dice[0]?.faces ?? 0),
  );
}

/** The faces of the Martial Arts die, where it bears on this weapon. */
export function martialDie(actor: ActorState, item: ItemState): number {
  const weapon = item.type === "weapon" ? item.system : undefined;
  const simple =
    weapon?.category === "simple" && !weapon.ranged && !weapon.properties.some((id) => id === "two" || id === "hvy");
  if (!isUnarmed(item) && !simple && (weapon?.base || identifierOf(item)) !== "shortsword") return 0;
  return gearOf(actor).armor.length ? 0 : largestDie(actor, "martialArts");
}

function abilityOf(actor: ActorState, item: ItemState, action: Action): Ability | undefined {
  if (action.ability) return action.ability === "none" ? undefined : action.ability;
  if (spellLevel(item, action) !== undefined) return spellAbility(actor, item);
  const weapon = item.type === "weapon" ? item.system : undefined;
  if (weapon?.properties.includes("fin") || martialDie(actor, item))
    return abilityModifier(actor, "dex") > abilityModifier(actor, "str") ? "dex" : "str";
  return weapon?.ranged ? "dex" : "str";
}

function gripTags(item: ItemState, action: Action, request: Use): Tag[] {
  if (item.type !== "weapon" || isRanged(item, action)) return [];
  if (item.system.properties.includes("two") || action.id === "two-handed") return ["twoHanded"];
  // Two equipped weapons need not both be in hand. Only an off-hand attack shows that they are.
  return request.offHand ? [] : ["dueling"];
}

export function usageOf(actor: ActorState, item: ItemState, action: Action, request: Use, payment: Payment): Usage {
  const ability = abilityOf(actor, item, action);
  const spell = spellLevel(item, action) !== undefined;
  const tags: Tag[] = [...(request.tags ?? []), ...(ability ? [ability] : []), ...(spell ? ["spell" as const] : [])];
  if (action.kind === "healing") tags.push("healing");
  if (action.kind === "attack") {
    tags.push("attack", isRanged(item, action) ? "ranged" : "melee", ...gripTags(item, action, request));
    if (!spell) tags.push("weapon");
    if (isUnarmed(item) || action.when.includes("unarmed")) tags.push("unarmed");
    tags.push(weaponTag(item.id));
    if (has(actor, "pact", tags)) tags.push("pact");
  }
  if (spellLevel(item, action) === 0) tags.push("cantrip");
  return { actor, item, action, request, payment, ability, tags };
}

/** Whether a bonus counts for this use. One that a weapon gives counts only for attacks with that weapon. */
export function isForWeapon({ actor, item: used }: Usage, { item }: HeldBonus): boolean {
  return item === used.id || !actor.items.some(({ id, type }) => id === item && type === "weapon");
}
