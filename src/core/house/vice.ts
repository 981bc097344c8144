import { ABILITIES } from "../model/config.ts";
import { choice, flag, listOf, moment, rowsOf, whole, words } from "../model/fields.ts";

export const SEVERITIES = ["none", "minor", "moderate", "severe"] as const;
export const ABILITY_OR_NONE = ["none", ...ABILITIES] as const;

export const actor = {
  /** What the drinks since the last long rest have added to the next one's DC. */
  drinks: whole(),

  narcoticStage: whole(1, 1, 4),
  narcoticDoses: whole(),
  narcoticAt: moment(),
  /** Whether the penalty of stage 2 or 3 still holds. */
  narcoticAiling: flag(),
  /** The base DC and the further penalty of the narcotic that last raised the stage. */
  narcoticBase: whole(),
  narcoticPenalty: choice(ABILITY_OR_NONE),
  /** The names of the effects that count as being under the influence. */
  narcoticEffects: listOf(words()),
  /** A full rest has earned a save to get clean. */
  narcoticSaveDue: flag(),

  /** One row for each drug that has left ability damage or an addiction. */
  habits: rowsOf({
    id: words(),
    name: words(),
    effect: words(),
    addicted: choice(SEVERITIES),
    ability: choice(ABILITY_OR_NONE),
    damage: whole(),
    base: whole(),
    /** The DC of the last dose, and the highest that any has had. */
    last: whole(),
    highest: whole(),
    dosedAt: moment(),
    /** How many clean days have had their save, and how many of the latest were passed. */
    saved: whole(),
    streak: whole(),
  }),
};

export const item = {
  /** How much one drink of it raises the DC. 0 is not alcohol. */
  drinkStrength: whole(0, 0, 20),
  /** 0 is not a drug. */
  drugDC: whole(0, 0, 40),
  drugNarcotic: flag(),
  /** Dependence on it also gives disadvantage with this ability. */
  drugPenalty: choice(ABILITY_OR_NONE),
  drugAddiction: choice(SEVERITIES),
  drugAbility: choice(ABILITY_OR_NONE),
  /** A formula. */
  drugDamage: words(),
};

export const world = {
  contestants: rowsOf({
    id: words(),
    name: words(),
    drinks: whole(),
    yielded: flag(),
    front: choice(["none", "held", "broke"]),
  }),
  contestStrength: whole(1, 1, 20),
};
