import type { Situation } from "../../core/cards/create.ts";
import { ADJACENT, type Aim } from "../../core/cards/targets.ts";
import type { Usage } from "../../core/cards/usage.ts";
import { canAct } from "../../core/creature/conditions.ts";
import type { Action } from "../../core/model/action.ts";
import { tokenDistance } from "../canvas/measure.ts";
import { spentBy } from "./stance.ts";
import { actorState } from "../world/state.ts";
import { creatureOf, foesOf, isHostile, othersAround, tokenOf, type Targetable } from "../world/tokens.ts";

type Token = TokenDocument.Implementation;

function reacts(actor: Actor.Implementation, trigger: Action["trigger"]): boolean {
  return actor.items.some(
    (item) => (item.system as { actions?: Action[] }).actions?.some((action) => action.trigger === trigger) ?? false,
  );
}

/** Whether the creature is next to that token, in sight and able to act. */
function standsBy(one: Token, actor: Actor.Implementation, token: Token): boolean {
  return !one.hidden && (tokenDistance(one, token) ?? Infinity) <= ADJACENT && canAct(actorState(actor));
}

/** A target, as seen from the token that acts. */
export function aimAt(targetable: Targetable, from?: Token): Aim {
  const { actor, token } = creatureOf(targetable);
  const state = actorState(actor);
  const allies =
    from && token
      ? othersAround(from).filter(({ other }) => other.id !== token.id && isHostile(other) === isHostile(from))
      : [];
  return {
    actor: state,
    token: token && { name: token.name, hidden: token.hidden },
    distance: from && token && from !== token ? tokenDistance(from, token) : undefined,
    allyNear:
      token &&
      allies.some(
        ({ other, actor: ally }) =>
          other.disposition !== CONST.TOKEN_DISPOSITIONS.NEUTRAL && standsBy(other, ally, token),
      ),
    reactionSpent: (reacts(actor, "hit") || reacts(actor, "spell")) && Boolean(spentBy(state)?.reaction),
  };
}

/** What the scene and the running combat add to one use of an item. */
export function surroundings(actor: Actor.Implementation, usage: Usage, targets: Targetable[]): Partial<Situation> {
  const token = tokenOf(actor);
  const reaction = usage.request.activation === "reaction" && usage.action.kind === "attack";
  const foes = token ? foesOf(token) : [];
  // The target of an opportunity attack has moved on by the time that it is rolled.
  const aims = targets.map((target) => ({ ...aimAt(target, token), ...(reaction && { distance: undefined }) }));
  return {
    aims,
    foes:
      usage.payment.level === undefined
        ? []
        : foes.filter((one) => reacts(one.actor, "spell")).map(({ foe }) => aimAt(foe, token)),
    foeNear:
      token && usage.tags.includes("ranged") && foes.some(({ foe, actor: other }) => standsBy(foe, other, token)),
    spent: spentBy(usage.actor),
  };
}
