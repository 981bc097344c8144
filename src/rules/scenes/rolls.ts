import * as v from "valibot";
import { Refusal, text, withArgs, type Rolled } from "../../core/index.ts";
import { outcomeOf, refuseFor, storeRoll, windUp } from "./active-check.ts";
import { charge } from "./costs.ts";
import type { ActiveSceneCheck, SceneRoll } from "./kind.ts";
import { findSceneCheck } from "./lookup.ts";
import { COST_SAVE, costOf, halts, isSecret, turnOf } from "./turns.ts";

export const open = withArgs(
  { scene: v.string(), pick: v.string(), card: v.string(), dc: v.optional(v.number()) },
  (draft, uuid: string, { scene, pick, card, dc }, { dice }: Rolled) => {
    const sceneCheck = findSceneCheck(draft, scene);
    const actor = draft.actor(uuid);
    const { way, pick: chosen } = turnOf(sceneCheck, actor);
    if (!way) refuseFor(halts(sceneCheck));
    if (!way) throw new Refusal("scene.noTurn", { name: actor.name });
    const changed = chosen !== pick || dc !== (isSecret(sceneCheck, pick) ? undefined : way.dc);
    if (changed || sceneCheck.rolls.some(({ id }) => id === card)) throw new Refusal("scene.changed");
    const { round = 0 } = way;
    const at = draft.now.time;
    storeRoll(draft, {
      id: card,
      scene,
      actor: uuid,
      pick,
      dc: way.dc,
      at,
      round,
      result: "open",
      shift: 0,
      ends: "no",
    });
    way.spend?.(dice);
  },
);

function resultOf(success: boolean, face: number, natural = false): SceneRoll["result"] {
  if (success) return natural && face === 20 ? "triumph" : "success";
  return natural && face === 1 ? "mishap" : "failure";
}

function follow(sceneCheck: ActiveSceneCheck, roll: SceneRoll, success: boolean, { dice, face }: Rolled): void {
  const { draft, scene } = sceneCheck;
  const saves = roll.pick === COST_SAVE;
  if (!saves) {
    // A card that knows its DC already shows an ordinary success or failure, so that is not said again.
    const plain = !scene.secret && (roll.result === "success" || roll.result === "failure");
    if (scene.tellsResults && !plain) draft.say(text(`scene.result.${roll.result}`));
    sceneCheck.kind.settle(sceneCheck, roll, dice);
  }
  const cost = costOf(sceneCheck, saves ? sceneCheck.rolls.at(-2) : roll);
  if (cost && (saves || !cost.save) && !charge(sceneCheck, cost, dice, success ? face : undefined))
    roll.ends = "failure";
}

export const result = withArgs(
  { scene: v.string(), card: v.string(), natural: v.optional(v.boolean()) },
  (draft, uuid: string, { scene, card, natural }, rolled: Rolled) => {
    const before = findSceneCheck(draft, scene);
    const index = before.rolls.findIndex((one) => one.id === card && one.actor === uuid && one.result === "open");
    const opened = before.rolls[index];
    if (!opened || outcomeOf(before)) throw new Refusal("scene.closed");
    // A later roll rests on this one, so it can no longer change. Thus no bonus die is added after the cost's save.
    if (before.rolls.slice(index + 1).some(({ round }) => !round)) throw new Refusal("scene.movedOn");
    const success = rolled.success ?? rolled.total >= opened.dc;
    const roll: SceneRoll = {
      ...opened,
      result: opened.pick === COST_SAVE ? "paid" : resultOf(success, rolled.face, natural),
    };
    const sceneCheck = { ...before, rolls: before.rolls.with(index, roll) };
    follow(sceneCheck, roll, success, rolled);
    storeRoll(draft, roll);
    if (roll.ends === "no") return;
    draft.say(text(`scene.ends.${roll.ends}`, { name: sceneCheck.scene.name }));
    windUp(sceneCheck, true);
  },
);
