import {
  hasOption,
  isVeiled,
  itemCondition,
  meleeAttacks,
  prepare,
  Refusal,
  registerRule,
  text,
  type ActorState,
  type Args,
} from "../../core/index.ts";
import { contest, type Won } from "./contest.ts";
import { inSight, isWhole, pickAmong, pickedOf } from "./gear.ts";

const breakable = (target: ActorState) =>
  inSight(target).filter((item) => item.system.equipped && item.system.hp.max > 0 && isWhole(item, target));

function land(won: Won): Args | undefined {
  const { draft, damage, choices } = won;
  const item = pickedOf(won, breakable(won.target));
  if (!item) return undefined;
  const { name, system } = item;
  const past = Math.max(damage - system.hardness, 0);
  const spared = past >= system.hp.value && !hasOption(choices, "destroy");
  system.hp.value = Math.max(system.hp.value - past, Number(spared));
  const { broken, destroyed } = itemCondition(item, draft.rules);
  // Magic hardens a thing, so these figures would give away a bonus that is not yet known.
  draft.say(
    isVeiled(item)
      ? text("veil.struck", { name })
      : text("public.sundered", { name, amount: past, hardness: system.hardness }),
  );
  if (broken) draft.say(text(destroyed ? "public.destroyed" : "public.broken", { name }));
  return { spared };
}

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
    Object.assign(card, { damage: damage && { ...damage, parts }, ruleOnTargets: "instead" });
  },
  offers: ({ card }) => (card.done.some(({ kept }) => kept?.spared) ? [{ id: "destroy" }] : []),
  land: land,
});

registerRule(sunder, { topic: "maneuvers", books: ["fiberverse"], position: 40 });
