import type { Dice } from "../../core/dice/dice.ts";
import type { TWENTIES } from "../../core/house/scenes.ts";
import type { ActorState } from "../../core/model/state.ts";
import { sum } from "../../core/base/numbers.ts";
import type { Words } from "../../core/extension/panel.ts";
import { text } from "../../core/base/text.ts";
import type { Choice, Kind, SceneRoll, Sitting, Way } from "./kind.ts";
import { helpersOf, isFailure, isSuccess, outcomeOf } from "./sitting.ts";

/** A scene check in which one lead gathers successes against a DC. */
export interface Gathering {
  dc(sitting: Sitting): number;
  needed: number;
  twenty: (typeof TWENTIES)[number];
  /** The rolls that still count, where not all do. */
  counted?(sitting: Sitting): SceneRoll[];
  /** What it is about, and what a failure would cost. */
  notes(sitting: Sitting): Words[];
  picks(sitting: Sitting, lead: ActorState): Choice[];
  /** What a helper can offer the lead. */
  offers?(helper: ActorState): Choice[];
  roll(sitting: Sitting, lead: ActorState, pick: string): Omit<Way, "dc"> | undefined;
  failed?(sitting: Sitting, roll: SceneRoll, dice: Dice): void;
  complete(sitting: Sitting): void;
}

export function gathering(terms: Gathering): Pick<Kind, "picks" | "way" | "standing" | "settle"> {
  const { needed } = terms;
  const counted = (sitting: Sitting) => terms.counted?.(sitting) ?? sitting.rolls;
  const worth = (roll: SceneRoll) =>
    roll.result === "triumph" ? { once: 1, twice: 2, all: needed }[terms.twenty] : Number(isSuccess(roll));
  const successes = (sitting: Sitting) => Math.min(sum(counted(sitting).map(worth)), needed);
  /** A natural 20 takes back what failures have added. */
  const dcOf = (sitting: Sitting) =>
    terms.dc(sitting) +
    sitting.scene.dcShift +
    counted(sitting).reduce((added, { result, shift }) => (result === "triumph" ? 0 : added + shift), 0);

  return {
    picks: (sitting, actor) =>
      actor.uuid === sitting.scene.lead ? terms.picks(sitting, actor) : (terms.offers?.(actor) ?? []),
    way(sitting, actor, pick) {
      const roll = actor.uuid === sitting.scene.lead ? terms.roll(sitting, actor, pick) : undefined;
      if (!roll) return undefined;
      const advantage = [...(roll.extras.advantage ?? []), ...helpersOf(sitting).map(({ name }) => `=${name}`)];
      return { ...roll, extras: { ...roll.extras, natural: true, advantage }, dc: dcOf(sitting) };
    },
    standing(sitting) {
      const outcome = outcomeOf(sitting);
      const value = outcome === "success" ? needed : successes(sitting);
      const label = text("scene.meter", { value, needed, failed: counted(sitting).filter(isFailure).length });
      return { dc: dcOf(sitting), meter: { value, max: needed, label }, notes: outcome ? [] : terms.notes(sitting) };
    },
    settle(sitting, roll, dice) {
      if (isFailure(roll)) return terms.failed?.(sitting, roll, dice);
      sitting.draft.say(text("scene.progress", { value: successes(sitting), needed }));
      if (successes(sitting) < needed) return;
      roll.ends = "success";
      terms.complete(sitting);
    },
  };
}
