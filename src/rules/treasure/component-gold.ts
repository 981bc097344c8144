import * as v from "valibot";
import type { Operation } from "../../core/cards/card.ts";
import { canPay, pay, purseWorth } from "../../core/items/coin.ts";
import type { Rule } from "../../core/extension/rule.ts";
import { withArgs } from "../../core/extension/rule-commands.ts";
import { Refusal, text } from "../../core/base/text.ts";
import { findMaterial, materialsIn } from "./materials.ts";

/**
 * A component that the spell consumes is taken from the inventory. A lasting one is paid for at each casting, unless it is
 * carried. Where the text prices one material by itself, that is the consumed one, and the rest of the cost lasts.
 */
export const componentGold: Rule = {
  id: "component-gold",
  options: {},
  components(actor, { name, system: { components } }) {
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
  },
  consequences: () => ({
    "pay-component": withArgs({ gold: v.pipe(v.number(), v.minValue(0)) }, (draft, roller: string, { gold }) => {
      pay(draft.actor(roller), gold);
      draft.say(text("loot.paid", { gold }));
    }),
  }),
};
