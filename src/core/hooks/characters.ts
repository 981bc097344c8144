import type { ActorState } from "../model.ts";
import type { Counter } from "../rule.ts";

/** When a character may take a feat. */
export interface FeatTerms {
  /** In place of an ability increase. */
  forIncrease: boolean;
  atCreation: number;
  /** Names, in lower case. */
  barred: string[];
}

/** A way to roll a level's hit die again. It is taken unasked if `forced`, and `costs` takes one from that counter. */
export interface Reroll {
  id: string;
  faces: number;
  forced?: boolean;
  costs?: Counter["id"];
}

/** How a character comes by levels, and the level that it has earned so far. */
export interface Progress {
  by: "experience" | "dm";
  earned: number;
}

/** What a rule can do about the making and growing of characters. */
export interface CharacterHooks {
  feats?(terms: FeatTerms): void;
  /** The levels that a new character may start at, the usual one first. `party` has the other characters' levels. */
  startingLevels?(party: readonly number[]): number[];
  hitDieRerolls?(roll: { faces: number; value: number }): Reroll[];
  progress?(actor: ActorState): Progress;
}
