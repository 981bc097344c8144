import type { Draft } from "../../core/draft.ts";
import type { ItemOf, ItemState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Act, Line, Panel } from "../../core/panel.ts";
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

function wishPanels(game: Draft): Panel[] {
  const lines = (game.sender.dm ? game.party() : []).flatMap((actor) =>
    actor.items
      .filter((item) => item.system.house.packWish && isPack(item))
      .map(({ id, name, system }): Line => {
        const act = (allow: boolean): Act => ({
          label: text(allow ? "pack.allow" : "pack.refuse"),
          command: "pack-answer",
          actor: actor.uuid,
          args: { pack: id, allow },
        });
        const label = text("pack.wish", { name: actor.name, pack: name, thing: system.house.packWish });
        return { id, label, acts: [act(true), act(false)] };
      }),
  );
  return lines.length ? [{ id: "pack-wishes", label: "", lines }] : [];
}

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
      screen: ({ game }) => wishPanels(game),
    };
  },
};
