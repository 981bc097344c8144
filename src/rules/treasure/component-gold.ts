import * as v from "valibot";
import {
  canPay,
  pay,
  purseWorth,
  Refusal,
  registerRule,
  text,
  withArgs,
  type ActorState,
  type ItemOf,
  type Operation,
  type Payment,
  type Rule,
} from "../../core/index.ts";
import { findMaterial, materialsIn } from "./materials.ts";

/**
 * A component that the spell consumes is taken from the inventory. A lasting one is paid for at each casting, unless it
 * is carried. Where the text prices one material by itself, that is the consumed one, and the rest of the cost lasts.
 */
function priceOfComponents(
  actor: ActorState,
  { name, system: { components } }: ItemOf<"spell">,
): Pick<Payment, "spends" | "lack"> {
  const { material, cost, consumed } = components;
  // A monster's stat block lists neither coin nor components.
  if (actor.type === "npc" || !(cost || consumed)) return { spends: [] };
  const materials = materialsIn(material);
  const priced = consumed ? materials.find(({ price = Infinity }) => price < cost) : undefined;
  const usedUp = consumed ? (priced?.price ?? cost) : 0;
  const taken = consumed ? findMaterial(actor, priced ? [priced] : materials, usedUp) : [];
  if (!taken) {
    const about = { name: actor.name, spell: name, material: material || "GRIT.loot.component" };
    return { spends: [], lack: new Refusal("noComponent", { ...about, cost: usedUp, count: usedUp ? 0 : 1 }) };
  }
  const spends = taken.map(({ item, count }): Operation => ({
    kind: "spend",
    item: item.uuid,
    what: "quantity",
    count,
  }));
  const gold = cost - usedUp;
  const lasting = materials.filter((one) => one !== priced);
  if (!gold || findMaterial(actor, lasting, gold)) return { spends };
  const { currency } = actor.system;
  if (canPay(currency, gold))
    return { spends: [...spends, { kind: "consequence", id: "pay-component", args: { gold } }] };
  const about = { name: actor.name, spell: name, cost: gold, worth: purseWorth(currency) };
  return { spends, lack: new Refusal("noComponentCoin", about) };
}

export const componentGold: Rule = {
  id: "component-gold",
  options: {},
  on: {
    payment(event) {
      const { actor, item, action } = event;
      if (item.type !== "spell" || action.pay.with === "none") return;
      const { spends, lack } = priceOfComponents(actor, item);
      event.spends.push(...spends);
      event.lack ??= lack;
    },
  },
  consequences: () => ({
    "pay-component": withArgs({ gold: v.pipe(v.number(), v.minValue(0)) }, (draft, roller: string, { gold }) => {
      pay(draft.actor(roller), gold);
      draft.say(text("loot.paid", { gold }));
    }),
  }),
};

registerRule(componentGold, { topic: "treasure", books: ["tribute"], position: 90 });
