import { ADJACENT } from "../../core/cards/targets.ts";
import { CARRIED } from "../../core/house/combat.ts";
import { reachOf } from "../../core/melee.ts";
import { isPhysical, type ActorState, type PhysicalItem } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import { Refusal, text } from "../../core/text.ts";
import { identifierOf } from "../../core/values.ts";
import { contest } from "./contest.ts";
import { inSight, isHeld, pickAmong } from "./gear.ts";

const work = onDemand(() => import("./steal-work.ts"));

const CLOSE =
  /\b(backpack|haversack|pack|boots|slippers|clothes|robes?|vestments|ring|gloves|gauntlets|bracers|belt)\b/i;
const FASTENED = /\b(cloak|cape|mantle|pouch|quiver|case|bag|helm)\b/i;

function carriedAs(item: PhysicalItem): (typeof CARRIED)[number] {
  if (item.system.house.carried) return item.system.house.carried;
  if ((item.type === "armor" && item.system.equipped) || CLOSE.test(item.name)) return "close";
  return item.type === "weapon" || item.type === "armor" || FASTENED.test(item.name) ? "fastened" : "loose";
}

export const takable = (target: ActorState) =>
  inSight(target).filter((item) => !isHeld(item) && carriedAs(item) !== "close");

const whipOf = (actor: ActorState) =>
  inSight(actor).find(
    (item) => item.type === "weapon" && isHeld(item) && (item.system.base || identifierOf(item)) === "whip",
  );

/** Equipped weapons are at hand and need not all be held, so only a shield and a weapon together fill both hands. */
function hasFreeHand(actor: ActorState): boolean {
  const held = inSight(actor).filter(isHeld);
  return !held.some(({ type }) => type === "armor") || held.length < 2;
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
  land: work.land,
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
