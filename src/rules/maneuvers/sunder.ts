import { prepare } from "../../core/cards/prepare.ts";
import { meleeAttacks } from "../../core/melee.ts";
import type { ActorState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import { Refusal } from "../../core/text.ts";
import { contest } from "./contest.ts";
import { inSight, isWhole, pickAmong } from "./gear.ts";

const work = onDemand(() => import("./sunder-work.ts"));

export const breakable = (target: ActorState) =>
  inSight(target).filter((item) => item.system.equipped && item.system.hp.max > 0 && isWhole(item, target));

/** A melee weapon's damage, less the hardness, comes off something that the target holds or wears. */
export const sunder = contest({
  id: "sunder",
  options: {},
  needs: ["broken-items"],
  attack: true,
  pick: (_actor, target) => pickAmong(breakable(target)),
  with: (actor) => meleeAttacks(actor).map(({ item, name }) => ({ id: item, label: name })),
  finish(card, { actor, usage }) {
    const blow = meleeAttacks(actor).find(({ item }) => item === (usage?.request.weapon ?? item));
    if (!blow) throw new Refusal("notMelee");
    const { damage } = prepare(actor, { kind: "use", item: blow.item, action: blow.action }, actor.rules ?? []);
    const parts = damage?.parts.filter(({ saved }) => !saved) ?? [];
    Object.assign(card, { damage: damage && { ...damage, parts }, acts: "instead" });
  },
  laterOffers: ({ card }) => (card.done.some(({ kept }) => kept?.spared) ? [{ id: "destroy" }] : []),
  land: work.land,
});
