import { isDying } from "../dying.ts";
import { itemCondition } from "../items.ts";
import { isPhysical, type ActorState } from "../model.ts";
import { bearsOnCards, type Preparation, type Rules } from "../rule.ts";
import { Refusal } from "../text.ts";
import { MOST_TARGETS, type Card, type Effect, type Target } from "./card.ts";
import { checkAffordable } from "./effects.ts";
import { prepare } from "./prepare.ts";
import type { RollRequest } from "./request.ts";

function spendsOf({ item, charges }: Preparation, request: RollRequest, rules: Rules): Effect[] {
  if (!item) return [];
  if (itemCondition(item, rules).destroyed) throw new Refusal("destroyed", { name: item.name });
  if (isPhysical(item) && item.system.quantity < 1) throw new Refusal("noneLeft", { name: item.name });
  if (request.kind !== "use") return [];
  if (item.system.uses.max) return [{ kind: "spend", item: item.uuid, what: "uses", count: charges }];
  return item.type === "consumable" ? [{ kind: "spend", item: item.uuid, what: "quantity", count: 1 }] : [];
}

/** One row for each creature, however many of its tokens are targeted. */
export function distinctTargets(targets: readonly Target[]): Target[] {
  const distinct = [...new Map(targets.map((target) => [target.uuid, target])).values()];
  if (distinct.length > MOST_TARGETS) throw new Refusal("tooManyTargets", { limit: MOST_TARGETS });
  return distinct;
}

/** A card with no dice yet. Refuses what the actor cannot do or pay for. `aim` names the targets, if it takes any. */
export function createCard(
  actor: ActorState,
  request: RollRequest,
  aim: (healing: boolean) => Target[],
  rules: Rules,
  blind = false,
): Card {
  const { name, uuid, system } = actor;
  if (request.kind === "death" && !isDying(actor)) throw new Refusal("notDying", { name });
  if (request.kind === "hitDie" && system.attributes.hd.spent >= system.details.level)
    throw new Refusal("noHitDice", { name });
  const roll = prepare(actor, request, rules);
  const { title, item, test, damage, choices } = roll;
  const card: Card = {
    title,
    actor: { uuid, name, player: actor.type === "character" },
    item: item && { uuid: item.uuid, img: item.img },
    blind: blind || undefined,
    test,
    damage,
    hitDie: request.kind === "hitDie" || undefined,
    spends: spendsOf(roll, request, rules),
    targets: request.kind === "use" && (test ?? damage) ? distinctTargets(aim(damage?.healing === true)) : [],
    dice: {},
    choices,
    rules: rules
      .filter(bearsOnCards)
      .map(({ id, value, options }) => ({ id, value, ...(Object.keys(options).length && { options }) })),
    done: [],
  };
  for (const cost of [...card.spends, ...rules.flatMap((rule) => rule.costs?.(card) ?? [])])
    checkAffordable(cost, actor);
  return card;
}
