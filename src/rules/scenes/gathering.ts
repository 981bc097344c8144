import { sum, text, type ActorState, type Dice, type Label } from "../../core/index.ts";
import { helpersOf, isFailure, isSuccess, outcomeOf } from "./active-check.ts";
import type { ActiveSceneCheck, Choice, Kind, SceneRoll, Way } from "./kind.ts";
import type { TWENTIES } from "./scene-checks-state.ts";

/** A scene check in which one lead gathers successes against a DC. */
export interface Gathering {
  dc(sceneCheck: ActiveSceneCheck): number;
  needed: number;
  twenty: (typeof TWENTIES)[number];
  /** The rolls that still count, where not all do. */
  counted?(sceneCheck: ActiveSceneCheck): SceneRoll[];
  /** What it is about, and what a failure would cost. */
  notes(sceneCheck: ActiveSceneCheck): Label[];
  picks(sceneCheck: ActiveSceneCheck, lead: ActorState): Choice[];
  /** What a helper can offer the lead. */
  offers?(helper: ActorState): Choice[];
  roll(sceneCheck: ActiveSceneCheck, lead: ActorState, pick: string): Omit<Way, "dc"> | undefined;
  failed?(sceneCheck: ActiveSceneCheck, roll: SceneRoll, dice: Dice): void;
  complete(sceneCheck: ActiveSceneCheck): void;
}

export function gathering(terms: Gathering): Pick<Kind, "picks" | "way" | "standing" | "settle"> {
  const { needed } = terms;
  const counted = (sceneCheck: ActiveSceneCheck) => terms.counted?.(sceneCheck) ?? sceneCheck.rolls;
  const worth = (roll: SceneRoll) =>
    roll.result === "triumph" ? { once: 1, twice: 2, all: needed }[terms.twenty] : Number(isSuccess(roll));
  const successes = (sceneCheck: ActiveSceneCheck) => Math.min(sum(counted(sceneCheck).map(worth)), needed);
  /** A natural 20 takes back what failures have added. */
  const dcOf = (sceneCheck: ActiveSceneCheck) =>
    terms.dc(sceneCheck) +
    sceneCheck.scene.dcShift +
    counted(sceneCheck).reduce((added, { result, shift }) => (result === "triumph" ? 0 : added + shift), 0);

  return {
    picks: (sceneCheck, actor) =>
      actor.uuid === sceneCheck.scene.lead ? terms.picks(sceneCheck, actor) : (terms.offers?.(actor) ?? []),
    way(sceneCheck, actor, pick) {
      const roll = actor.uuid === sceneCheck.scene.lead ? terms.roll(sceneCheck, actor, pick) : undefined;
      if (!roll) return undefined;
      const advantage = [...(roll.extras.advantage ?? []), ...helpersOf(sceneCheck).map(({ name }) => ({ name }))];
      return { ...roll, extras: { ...roll.extras, natural: true, advantage }, dc: dcOf(sceneCheck) };
    },
    standing(sceneCheck) {
      const outcome = outcomeOf(sceneCheck);
      const value = outcome === "success" ? needed : successes(sceneCheck);
      const label = text("scene.meter", { value, needed, failed: counted(sceneCheck).filter(isFailure).length });
      return {
        dc: dcOf(sceneCheck),
        meter: { value, max: needed, label },
        notes: outcome ? [] : terms.notes(sceneCheck),
      };
    },
    settle(sceneCheck, roll, dice) {
      if (isFailure(roll)) return terms.failed?.(sceneCheck, roll, dice);
      sceneCheck.draft.say(text("scene.progress", { value: successes(sceneCheck), needed }));
      if (successes(sceneCheck) < needed) return;
      roll.ends = "success";
      terms.complete(sceneCheck);
    },
  };
}
