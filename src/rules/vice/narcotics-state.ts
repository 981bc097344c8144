import { ABILITIES, choice, flag, listOf, moment, whole, words, type Values } from "../../core/index.ts";

export const ABILITY_OR_NONE = ["none", ...ABILITIES] as const;

export const HOUSE = {
  actor: {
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
  },
  item: {
    /** 0 is not a drug. */
    drugDC: whole(0, 0, 40),
    drugNarcotic: flag(),
    /** Dependence on it also gives disadvantage with this ability. */
    drugPenalty: choice(ABILITY_OR_NONE),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}
