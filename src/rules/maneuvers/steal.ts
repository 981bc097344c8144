import {
  ADJACENT,
  choice,
  contentsOf,
  identifierOf,
  isPhysical,
  reachOf,
  Refusal,
  registerRule,
  text,
  type ActorState,
  type PhysicalItem,
  type Values,
} from "../../core/index.ts";
import { contest, type Won } from "./contest.ts";
import { inSight, isHeld, pickAmong, pickedOf } from "./gear.ts";

export const CARRIED = ["", "loose", "fastened", "tied", "close"] as const;

const HOUSE = {
  item: {
    /** How hard it is to steal. Blank follows its kind and name. */
    carried: choice(CARRIED),
  },
};

declare module "../../core/index.ts" {
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}

const CLOSE =
  /\b(backpack|haversack|pack|boots|slippers|clothes|robes?|vestments|ring|gloves|gauntlets|bracers|belt)\b/i;
const FASTENED = /\b(cloak|cape|mantle|pouch|quiver|case|bag|helm)\b/i;

function carriedAs(item: PhysicalItem): (typeof CARRIED)[number] {
  if (item.system.house.carried) return item.system.house.carried;
  if ((item.type === "armor" && item.system.equipped) || CLOSE.test(item.name)) return "close";
  return item.type === "weapon" || item.type === "armor" || FASTENED.test(item.name) ? "fastened" : "loose";
}

const takable = (target: ActorState) => inSight(target).filter((item) => !isHeld(item) && carriedAs(item) !== "close");

const whipOf = (actor: ActorState) =>
  inSight(actor).find(
    (item) => item.type === "weapon" && isHeld(item) && (item.system.base || identifierOf(item)) === "whip",
  );

/** Equipped weapons are at hand and need not all be held, so only a shield and a weapon together fill both hands. */
function hasFreeHand(actor: ActorState): boolean {
  const held = inSight(actor).filter(isHeld);
  return !held.some(({ type }) => type === "armor") || held.length < 2;
}

function land(won: Won): void {
  const { draft, actor, target } = won;
  const item = pickedOf(won, takable(target));
  if (!item) return;
  const taken = item.system.quantity > 1 ? [item] : [item, ...contentsOf(item, target.items)];
  const ids = new Map(taken.map(({ id }) => [id, draft.newId()]));
  for (const one of taken) {
    const isPart = one === item && item.system.quantity > 1;
    const copy = draft.addItem(actor, isPart ? draft.stored(one) : draft.removeItem(target, one), ids.get(one.id));
    const container = ids.get(one.system.container) ?? "";
    Object.assign(copy.system, { equipped: false, attuned: false, container }, isPart && { quantity: 1 });
    if (isPart) item.system.quantity -= 1;
  }
  draft.say(text("public.stolen", { name: item.name }));
}

/** Takes one thing that the target neither holds, wears closely nor has packed. */
export const steal = contest({
  id: "steal",
  options: { fastened: 5, tied: 10, whip: 4 },
  limits: { fastened: { min: 0, max: 30 }, tied: { min: 0, max: 30 }, whip: { min: 0, max: 20 } },
  nimble: true,
  pick: (_actor, target) => pickAmong(takable(target)),
  reach: (actor) => (whipOf(actor) ? reachOf(actor) : Math.max(reachOf(actor, "natural"), ADJACENT)),
  finish({ test, notes }, { actor }, { actor: target, distance = 0 }, options) {
    const byHand = hasFreeHand(actor) && distance <= Math.max(reachOf(actor, "natural"), ADJACENT);
    if (!byHand && !whipOf(actor)) throw new Refusal("noFreeHand", { name: actor.name });
    if (!byHand) test?.modifiers.push({ source: "whip", value: -options.whip });
    const item = takable(target).find(({ id }) => id === notes?.pick);
    const hold = item && carriedAs(item);
    if (hold === "fastened" || hold === "tied") test?.modifiers.push({ source: "fastened", value: -options[hold] });
  },
  land: land,
  more: {
    panels: () => ({
      item({ item }) {
        const choices = CARRIED.map((id) => ({ id, label: text(id ? `carried.${id}` : "ui.automatic") }));
        return item && isPhysical(item)
          ? [{ id: "carrying", label: "", stored: [{ path: "house.carried", label: "carried", choices }] }]
          : [];
      },
    }),
  },
});

registerRule(steal, { topic: "maneuvers", books: ["fiberverse"], position: 38, house: HOUSE });
