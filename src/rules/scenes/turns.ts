import { isDead, text, type ActorState, type RollRequest, type Text } from "../../core/index.ts";
import { isAble, isFailure, obstacles, outcomeOf } from "./active-check.ts";
import type { Cost } from "./costs.ts";
import { ROLL_CONSEQUENCE } from "./extras.ts";
import type { ActiveSceneCheck, Choice, SceneRoll, Way } from "./kind.ts";

export const COST_SAVE = "cost";

export function costOf({ kind }: ActiveSceneCheck, roll: SceneRoll | undefined): Cost | undefined {
  return roll && isFailure(roll) ? kind.cost?.(roll.result === "mishap") : undefined;
}

/**
 * The save against the cost of the last roll, if that failed. It waits for a click, so that the roller can still add a
 * bonus die before the cost is paid. It stays owed until it is rolled.
 */
export function owedSave(sceneCheck: ActiveSceneCheck): { payer: ActorState; way: Way } | undefined {
  const cost = costOf(sceneCheck, sceneCheck.rolls.at(-1));
  const payer = cost && sceneCheck[cost.payer];
  if (!cost?.save || !payer || isDead(payer) || outcomeOf(sceneCheck)) return undefined;
  const { ability, dc } = cost.save;
  return { payer, way: { request: { kind: "save", ability }, extras: { label: `GRIT.title.save.${ability}` }, dc } };
}

/** Why nobody can make one of the scene check's own rolls now. */
export function halts(sceneCheck: ActiveSceneCheck): Text[] {
  const { draft, scene, rolls } = sceneCheck;
  if (outcomeOf(sceneCheck)) return [text("refusal.scene.closed")];
  const owed = owedSave(sceneCheck);
  const open = rolls.find(({ result, round }) => result === "open" && !round);
  return [
    ...obstacles(sceneCheck),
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

/** What a creature can do in the scene check now. A caller that has already asked `halts` can pass `halted`. */
export function turnOf(sceneCheck: ActiveSceneCheck, actor: ActorState, halted = halts(sceneCheck).length > 0): Turn {
  const { kind, scene, seats, rolls } = sceneCheck;
  const owed = owedSave(sceneCheck);
  if (owed?.payer.uuid === actor.uuid) return { picks: [], pick: COST_SAVE, way: owed.way };
  const own = seats.find((seat) => seat.actor === actor.uuid);
  const fit = own && isAble(actor) && (actor.uuid === scene.lead || kind.mayHelp(actor, sceneCheck));
  const picks = fit && !halted ? kind.picks(sceneCheck, actor) : [];
  const pick = (picks.find(({ id }) => id === own?.pick) ?? picks[0])?.id;
  const way = pick === undefined ? undefined : kind.way(sceneCheck, actor, pick);
  const waits = !way?.round && rolls.some(({ result }) => result === "open");
  return { picks, pick: pick ?? "", way: waits ? undefined : way };
}

/**
 * Whether a roll's DC is kept off its card, which would otherwise show how the roll went. The save against a failure's
 * cost is never secret, as everyone has been told its DC.
 */
export const isSecret = ({ scene }: ActiveSceneCheck, pick: string) =>
  (scene.secret || !scene.tellsResults) && pick !== COST_SAVE;

export function requestOf(sceneCheck: ActiveSceneCheck, pick: string, { request, extras, dc }: Way): RollRequest {
  const { id, name, favored } = sceneCheck.scene;
  const advantage = [...(extras.advantage ?? []), ...(favored && pick !== COST_SAVE ? ["dm"] : [])];
  const consequence = { id: ROLL_CONSEQUENCE, args: { ...extras, advantage, scene: id, name, pick } };
  return { ...request, dc: isSecret(sceneCheck, pick) ? undefined : dc, consequence };
}
