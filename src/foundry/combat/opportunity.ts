import { has } from "../../core/creature/bonuses.ts";
import { idFrom } from "../../core/base/ids.ts";
import { meleeAttacks } from "../../core/cards/melee.ts";
import { text } from "../../core/base/text.ts";
import { momentOf, type Turn } from "../../core/time/time.ts";
import { tokenDistance } from "../canvas/measure.ts";
import { onTokenMoved } from "../canvas/movement.ts";
import { readableCard } from "../messages/facts.ts";
import { ownerIds, postCard } from "../messages/post.ts";
import { forClick } from "../base/refusals.ts";
import { actorState, findActor, isCreature } from "../world/state.ts";
import { foesOf, tokenInPlay } from "../world/tokens.ts";
import { combatOf, now } from "../world/clock.ts";
import { spentBy } from "../rolls/stance.ts";

/** No melee attack in the SRD reaches further, so nobody further off needs to be looked at. */
const LONGEST_REACH = 50;

interface Opening {
  /** The same opening is offered once. */
  id: string;
  title: "opportunity" | "provoked";
  mover: { uuid: string; name: string };
  foe: { actor: Actor.Implementation; name: string };
  fits(reach: number): boolean;
}

/** The offer holds nothing up. */
async function offer({ id, title, mover, foe: { actor, name: foe }, ...opening }: Opening): Promise<void> {
  const state = actorState(actor);
  if (actor.statuses.has("blinded") || has(state, "noReactions") || spentBy(state)?.reaction) return;
  const rows = meleeAttacks(state)
    .filter(({ reach }) => opening.fits(reach))
    .map(({ item, action, name }) => ({
      uuid: actor.uuid,
      label: text("title.item", { name }),
      roll: { kind: "use" as const, item, action, activation: "reaction" as const },
      targets: [mover.uuid],
      answer: idFrom(id),
    }));
  const facts = { title: text(`title.${title}`, { name: foe, mover: mover.name }), rows };
  if (rows.length) await postCard("request", facts, { id, whisper: ownerIds([actor.uuid]) });
}

const isActing = (turn: Turn | undefined, uuid: string): turn is Turn =>
  turn !== undefined && [turn.actor, ...(turn.with ?? [])].includes(uuid);

/** Only a creature's own movement provokes, so only that of the one whose turn it is. */
async function onLeaving(token: TokenDocument.Implementation, path: { x: number; y: number }[]): Promise<void> {
  const mover = token.actor;
  const { turn } = now(mover?.uuid);
  if (!isCreature(mover) || !isActing(turn, mover.uuid) || token.hidden) return;
  if (mover.statuses.has("invisible") || has(actorState(mover), "disengaged")) return;
  for (const { foe, actor } of foesOf(token)) {
    const distances = path.map((position) => tokenDistance(token, foe, position) ?? Infinity);
    if (Math.min(...distances) > LONGEST_REACH) continue;
    await offer({
      id: idFrom(`${turn.combat}.${momentOf(turn)}.${actor.uuid}`),
      title: "opportunity",
      mover: { uuid: mover.uuid, name: token.name },
      foe: { actor, name: foe.name },
      fits: (reach) => distances.some((distance, step) => distance <= reach && (distances[step + 1] ?? 0) > reach),
    });
  }
}

/** With no tokens to measure between, a card's target is taken to be within reach. */
async function onProvoking(message: ChatMessage.Implementation): Promise<void> {
  const card = readableCard(message);
  const mover = card?.provokes && findActor(card.actor.uuid);
  if (!card || !mover) return;
  const token = tokenInPlay(mover);
  const around = token && card.provokes === "foes" ? foesOf(token).map(({ actor }) => actor) : [];
  const aimed = card.provokes === "targets" ? card.targets.flatMap(({ uuid }) => findActor(uuid) ?? []) : [];
  for (const actor of [...around, ...aimed]) {
    const foe = tokenInPlay(actor);
    const distance = (token && foe && tokenDistance(token, foe)) ?? 0;
    if (distance > LONGEST_REACH) continue;
    await offer({
      id: idFrom(`${card.id}.${actor.uuid}`),
      title: "provoked",
      mover: { uuid: mover.uuid, name: token?.name ?? mover.name },
      foe: { actor, name: foe?.name ?? actor.name },
      fits: (reach) => distance <= reach,
    });
  }
}

export function watchMovement(): void {
  onTokenMoved((token, path) => {
    if (game.user.isActiveGM && combatOf(token.actor?.uuid)?.started) void forClick(() => onLeaving(token, path));
  });
  Hooks.on("createChatMessage", (message) => {
    if (game.user.isActiveGM && readableCard(message)?.provokes) void forClick(() => onProvoking(message));
  });
}
