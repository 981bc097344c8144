import type { RollRequest } from "../../core/cards/request.ts";
import { isDead } from "../../core/creature/dying.ts";
import type { ActorState } from "../../core/model/state.ts";
import { text, type Text } from "../../core/base/text.ts";
import type { Cost } from "./costs.ts";
import { ROLL_DEED } from "./extras.ts";
import type { Choice, SceneRoll, Sitting, Way } from "./kind.ts";
import { isAble, isFailure, obstacles, outcomeOf } from "./sitting.ts";

export const COST_SAVE = "cost";

export function costOf({ kind }: Sitting, roll: SceneRoll | undefined): Cost | undefined {
  return roll && isFailure(roll) ? kind.cost?.(roll.result === "mishap") : undefined;
}

/**
 * The save that the last roll calls for. It waits for a click, so that a bonus die comes before the cost, and it is
 * owed for as long as the world lasts.
 */
export function owedSave(sitting: Sitting): { payer: ActorState; way: Way } | undefined {
  const cost = costOf(sitting, sitting.rolls.at(-1));
  const payer = cost && sitting[cost.payer];
  if (!cost?.save || !payer || isDead(payer) || outcomeOf(sitting)) return undefined;
  const { ability, dc } = cost.save;
  return { payer, way: { request: { kind: "save", ability }, extras: { label: `GRIT.title.save.${ability}` }, dc } };
}

/** Why nobody can make one of the scene's own rolls now. */
export function halts(sitting: Sitting): Text[] {
  const { draft, scene, rolls } = sitting;
  if (outcomeOf(sitting)) return [text("refusal.scene.closed")];
  const owed = owedSave(sitting);
  const open = rolls.find(({ result, round }) => result === "open" && !round);
  return [
    ...obstacles(sitting),
    ...(scene.agreed ? [] : [text("refusal.scene.unagreed", { name: scene.targetName })]),
    ...(owed ? [text("refusal.scene.owed", { name: owed.payer.name })] : []),
    ...(open ? [text("refusal.scene.open", { name: draft.findActor(open.actor)?.name ?? "?" })] : []),
  ];
}

export interface Turn {
  picks: Choice[];
  pick: string;
  way?: Way;
}

/** What a creature can do in the scene now. `halted` spares a caller who has asked already. */
export function turnOf(sitting: Sitting, actor: ActorState, halted = halts(sitting).length > 0): Turn {
  const { kind, scene, seats, rolls } = sitting;
  const owed = owedSave(sitting);
  if (owed?.payer.uuid === actor.uuid) return { picks: [], pick: COST_SAVE, way: owed.way };
  const own = seats.find((seat) => seat.actor === actor.uuid);
  const fit = own && isAble(actor) && (actor.uuid === scene.lead || kind.mayHelp(actor, sitting));
  const picks = fit && !halted ? kind.picks(sitting, actor) : [];
  const pick = (picks.find(({ id }) => id === own?.pick) ?? picks[0])?.id;
  const way = pick === undefined ? undefined : kind.way(sitting, actor, pick);
  const waits = !way?.round && rolls.some(({ result }) => result === "open");
  return { picks, pick: pick ?? "", way: waits ? undefined : way };
}

/** A card that knows its DC shows how the roll went. A failure's save is against a DC that everyone has been told. */
export const isSecret = ({ scene }: Sitting, pick: string) =>
  (scene.secret || !scene.tellsResults) && pick !== COST_SAVE;

export function requestOf(sitting: Sitting, pick: string, { request, extras, dc }: Way): RollRequest {
  const { id, name, favored } = sitting.scene;
  const advantage = [...(extras.advantage ?? []), ...(favored && pick !== COST_SAVE ? ["dm"] : [])];
  const deed = { id: ROLL_DEED, args: { ...extras, advantage, scene: id, name, pick } };
  return { ...request, dc: isSecret(sitting, pick) ? undefined : dc, deed };
}
