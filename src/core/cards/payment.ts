import { clamp } from "../base/numbers.ts";
import { Refusal } from "../base/text.ts";
import { levelOf } from "../creature/abilities.ts";
import { activeEffects } from "../creature/conditions.ts";
import { identifierOf, usesLeft, usesMax } from "../creature/values.ts";
import { emit } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";
import { itemCondition } from "../items/items.ts";
import { canCastAsRitual, isReady, slotLevel, slotsFor } from "../magic/slots.ts";
import type { Action } from "../model/action.ts";
import type { Effect } from "../model/effect.ts";
import { isPhysical, type ActorState, type ItemOf, type ItemState } from "../model/state.ts";
import type { Operation } from "./card.ts";
import type { Use } from "./request.ts";

/** The refusals that the DM can wave through. */
export const LACKS = [
  "noSlot",
  "notPrepared",
  "noAmmunition",
  "noUses",
  "noneLeft",
  "noPool",
  "noComponent",
  "noComponentCoin",
  "powerSpent",
].map((key) => `refusal.${key}`);
const CANTRIP_TIERS = [5, 11, 17];

export interface Payment {
  spends: Operation[];
  /** Steps of scaling. */
  steps: number;
  /** The level that a spell is cast at. */
  level?: number;
  ammunition?: ItemOf<"consumable">;
  /** Why it cannot be paid. A sheet still shows the action, so this is not thrown here. */
  lack?: Refusal;
}

export function spellLevel(item: ItemState, action: Action): number | undefined {
  if (item.type === "spell") return item.system.level;
  return action.spell ? action.level : undefined;
}

/** The concentration that this spell already has. */
export function runningSpell(actor: ActorState, item: ItemState): [id: string, effect: Effect] | undefined {
  return activeEffects(actor).find(
    ([, { name, conditions }]) => name === item.name && conditions.includes("concentrating"),
  );
}

export function paysWith(
  actor: ActorState,
  item: ItemState,
  { pay, kind }: Action,
): Action["pay"]["with"] | "quantity" {
  if (pay.with) return pay.with;
  if (item.type === "spell" && item.system.level > 0 && item.system.mode !== "innate") return "slot";
  // A staff's charges are for its powers, and not for hitting someone with it.
  const plainBlow =
    item.type === "weapon" && kind === "attack" && item.system.actions.some((other) => other.pay.with === "uses");
  if (usesMax(actor, item) && !plainBlow) return "uses";
  return item.type === "consumable" ? "quantity" : "none";
}

export function ammunitionFor(actor: ActorState, item: ItemState): ItemOf<"consumable">[] {
  if (item.type !== "weapon" || !item.system.ammunition) return [];
  const { ammunition } = item.system;
  // What is equipped goes first, and then the plain before the precious.
  const rank = ({ system }: ItemOf<"consumable">) =>
    (system.quantity ? 0 : 4) + (system.equipped ? 0 : 2) + Number(system.magical || system.magicalBonus > 0);
  return actor.items
    .filter((other) => other.type === "consumable")
    .filter(({ system }) => system.ammunition === ammunition)
    .toSorted((a, b) => rank(a) - rank(b));
}

/** A monster that lists no ammunition is not counted out of it. */
function shoot(actor: ActorState, item: ItemState, action: Action, request: Use): Partial<Payment> {
  if (item.type !== "weapon" || !item.system.ammunition || action.kind !== "attack") return {};
  const carried = ammunitionFor(actor, item);
  const ammunition = carried.find(({ id }) => id === (request.ammunition ?? id));
  if (ammunition?.system.quantity)
    return { ammunition, spends: [{ kind: "spend", item: ammunition.uuid, what: "quantity", count: 1 }] };
  if (!carried.length && actor.type === "npc") return {};
  return { lack: new Refusal("noAmmunition", { name: item.name }) };
}

function withSlot(actor: ActorState, item: ItemState, action: Action, request: Use): Payment {
  const least = Math.max(spellLevel(item, action) ?? 1, 1);
  const asked = request.slot === "pact" ? slotLevel(actor, "pact") : request.slot;
  if (asked !== undefined && asked < least) throw new Refusal("slotTooLow", { name: item.name, level: least });
  const slot = slotsFor(actor, least).find(({ key, level }) =>
    request.slot === "pact" ? key === "pact" : level === (asked ?? level),
  );
  const level = slot?.level ?? asked ?? least;
  const steps = Math.min(level, action.pay.most || level) - least;
  if (!slot) return { spends: [], steps, level, lack: new Refusal("noSlot", { name: actor.name, level }) };
  return { spends: [{ kind: "slot", ...slot }], steps, level };
}

export function resourceOf(actor: ActorState, item: ItemState, action: Action): ItemState | undefined {
  return action.pay.with === "pool" ? actor.items.find((other) => identifierOf(other) === action.pay.pool) : item;
}

function withUses(actor: ActorState, item: ItemState, action: Action, request: Use, rules: Rules): Payment {
  const { amount, most } = action.pay;
  const charges = clamp(request.charges ?? amount, amount, Math.max(most, amount));
  const pool = resourceOf(actor, item, action);
  const paid = { spends: [], steps: charges - amount };
  if (!pool) return { ...paid, lack: new Refusal("noPool", { name: item.name, pool: action.pay.pool }) };
  if (!usesMax(actor, pool) || !charges) return paid;
  const count = charges * itemCondition(pool, rules).charges;
  const left = usesLeft(actor, pool);
  if (left < count) return { ...paid, lack: new Refusal("noUses", { name: pool.name, left, count }) };
  return { ...paid, spends: [{ kind: "spend", item: pool.uuid, what: "uses", count }] };
}

function price(actor: ActorState, item: ItemState, action: Action, request: Use, rules: Rules): Payment {
  const way = paysWith(actor, item, action);
  const base = spellLevel(item, action);
  if (request.ritual) {
    if (item.type !== "spell" || !canCastAsRitual(actor, item)) throw new Refusal("noRitual", { name: item.name });
    return { spends: [], steps: 0 };
  }
  if (way === "slot") return withSlot(actor, item, action, request);
  if (way === "once") {
    const lack =
      item.system.uses.powers.includes(action.id) && new Refusal("powerSpent", { name: action.name || item.name });
    return { spends: [{ kind: "power", item: item.uuid, action: action.id }], steps: 0, lack: lack || undefined };
  }
  if (way === "uses" || way === "pool") return withUses(actor, item, action, request, rules);
  // A spell's later damage costs nothing, and is of the level that it was cast at.
  const castAt = typeof request.slot === "number" ? request.slot : runningSpell(actor, item)?.[1].level;
  const steps = way === "none" && base && castAt ? Math.max(castAt - base, 0) : 0;
  return { spends: way === "quantity" ? [{ kind: "spend", item: item.uuid, what: "quantity", count: 1 }] : [], steps };
}

export function paymentFor(actor: ActorState, item: ItemState, action: Action, request: Use, rules: Rules): Payment {
  const paid = price(actor, item, action, request, rules);
  const shot = shoot(actor, item, action, request);
  const base = spellLevel(item, action);
  const casterLevel = actor.type === "npc" ? actor.system.details.casterLevel : levelOf(actor);
  const steps =
    base === 0
      ? CANTRIP_TIERS.filter((tier) => tier <= casterLevel).length
      : Math.floor(paid.steps / action.scaleEvery);
  const level = base === undefined ? undefined : (paid.level ?? base + (base ? paid.steps : 0));
  const extra = emit(rules, "payment", { actor, item, action, spends: [] });
  const lacks = [
    item.type === "spell" && !request.ritual && !isReady(item) && new Refusal("notPrepared", { name: item.name }),
    isPhysical(item) &&
      item.system.quantity < 1 &&
      action.pay.with !== "none" &&
      new Refusal("noneLeft", { name: item.name }),
    paid.lack,
    shot.lack,
    extra.lack,
  ];
  if (request.free) return { spends: [], steps, level };
  return {
    spends: [...paid.spends, ...(shot.spends ?? []), ...extra.spends],
    steps,
    level,
    ammunition: shot.ammunition,
    lack: lacks.find((lack) => lack instanceof Refusal),
  };
}
