import { has } from "../../core/bonuses.ts";
import { isRanged } from "../../core/cards/usage.ts";
import { idFrom } from "../../core/ids.ts";
import { itemCondition } from "../../core/items.ts";
import type { ActorState } from "../../core/model.ts";
import { text } from "../../core/text.ts";
import { momentOf } from "../../core/time.ts";
import { tokenDistance } from "../canvas/measure.ts";
import { onTokenMoved } from "../canvas/movement.ts";
import { postCard } from "../chat/post.ts";
import { forClick } from "../refusals.ts";
import { rules } from "../settings.ts";
import { actorState, isCreature, owns } from "../state.ts";
import { foesOf } from "../tokens.ts";
import { now, spentBy } from "./clock.ts";

/** No melee attack in the SRD reaches further, so nobody further off needs to be looked at. */
const LONGEST_REACH = 50;

function meleeAttacks(actor: ActorState) {
  const atHand = actor.items.filter(
    (item) =>
      item.type === "weapon" &&
      (item.system.equipped || actor.type === "npc") &&
      !itemCondition(item, rules()).destroyed,
  );
  const attacks = atHand.flatMap((item) => {
    const action = item.system.actions.find(
      (one) => one.kind === "attack" && one.activation === "action" && !isRanged(item, one),
    );
    return action ? [{ item: item.id, action: action.id, name: item.name, reach: action.range.value }] : [];
  });
  return attacks.length || actor.type === "npc"
    ? attacks
    : [{ item: "basic-unarmed", action: "use", name: "GRIT.basic.unarmed.name", reach: 5 }];
}

/** Only a creature's own movement provokes, so only that of the one whose turn it is. The offer holds nothing up. */
async function offerAttacks(token: TokenDocument.Implementation, path: { x: number; y: number }[]): Promise<void> {
  const { turn } = now();
  const mover = token.actor;
  if (!game.user.isActiveGM || !isCreature(mover) || turn?.actor !== mover.uuid || token.hidden) return;
  if (mover.statuses.has("invisible") || has(actorState(mover), "disengaged")) return;
  for (const { foe, actor } of foesOf(token)) {
    const distances = path.map((position) => tokenDistance(token, foe, position) ?? Infinity);
    if (Math.min(...distances) > LONGEST_REACH || actor.statuses.has("blinded")) continue;
    const state = actorState(actor);
    if (has(state, "noReactions") || spentBy(state)?.reaction) continue;
    const id = idFrom(`${turn.combat}.${momentOf(turn)}.${actor.uuid}`);
    const rows = meleeAttacks(state)
      .filter(({ reach }) =>
        distances.some((distance, step) => distance <= reach && (distances[step + 1] ?? 0) > reach),
      )
      .map(({ item, action, name }) => ({
        uuid: actor.uuid,
        label: text("title.item", { name }),
        roll: { kind: "use" as const, item, action, activation: "reaction" as const },
        targets: [mover.uuid],
        answer: idFrom(id),
      }));
    const whisper = game.users.filter((user) => owns(user, actor.uuid)).map((user) => user.id);
    if (rows.length)
      await postCard(
        "request",
        { title: text("title.opportunity", { name: foe.name, mover: token.name }), rows },
        { id, whisper },
      );
  }
}

export function watchMovement(): void {
  onTokenMoved((token, path) => void forClick(() => offerAttacks(token, path)));
}
