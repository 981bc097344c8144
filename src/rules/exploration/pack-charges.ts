import type { ItemOf, ItemState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";
import { identifierOf } from "../../core/values.ts";

const work = onDemand(() => import("./pack-charges-work.ts"));

export type Pack = ItemOf<"gear">;

/** A pack from before contents were stored is known by its name. */
export function isPack(item: ItemState): item is Pack {
  if (item.type !== "gear" || !item.system.quantity) return false;
  const { packContents, packSpent } = item.system.house;
  return packContents.length > 0 || packSpent > 0 || identifierOf(item).endsWith("s-pack");
}

export const isWishedFrom = (item: ItemState) => item.system.house.packWish !== "" && isPack(item);

/** An equipment pack is a few charges, each of which produces something that such a pack would hold. */
export const packCharges: Rule<{ charges: number }> = {
  id: "pack-charges",
  options: { charges: 5 },
  limits: { charges: { min: 1, max: 20 } },

  commands() {
    const { charges } = this.options;
    return {
      "pack-pull": { run: (...sent) => work.ask(...sent, charges) },
      "pack-answer": { dm: true, run: (...sent) => work.answer(...sent, charges) },
    };
  },
  panels() {
    return {
      inventory: ({ game, actor }) => {
        const packs = actor && game.sender.owns(actor.uuid) ? actor.items.filter(isPack) : [];
        const lines = packs.map((pack) => work.packLine(pack, this.options.charges));
        return lines.length ? [{ id: "packs", label: text("pack.title"), lines }] : [];
      },
      screen: ({ game }) =>
        game.sender.dm && game.party().some(({ items }) => items.some(isWishedFrom)) ? work.wishPanels(game) : [],
    };
  },
};
