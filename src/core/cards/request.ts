import * as v from "valibot";
import { ABILITIES, SKILLS } from "../model/config.ts";
import type { Focus } from "../health/harm.ts";
import { ACTIVATIONS } from "../model/action.ts";
import { Tags, type Effect } from "../model/effect.ts";
import { keysOf } from "../base/numbers.ts";
import { Args } from "../extension/rule-commands.ts";

const Ability = v.picklist(ABILITIES);
const Whole = v.pipe(v.number(), v.safeInteger());
const Flag = v.optional(v.boolean());

/** What a roller may choose about any d20. */
export const RollChoices = v.object({
  advantage: Flag,
  disadvantage: Flag,
  /** A formula added to the d20, such as "1d4 + 2". */
  bonus: v.optional(v.string()),
  /** The ids of the rules' options that the roller takes. */
  choices: v.optional(v.array(v.string())),
  /** The level of the slot to spend. The lowest that will do, when left out. */
  slot: v.optional(v.union([v.pipe(Whole, v.minValue(1), v.maxValue(9)), v.literal("pact")])),
});

export const Ending = v.object({ effect: v.string(), on: v.picklist(["success", "failure"]) });

export const ConsequenceCall = v.object({ id: v.string(), args: v.optional(Args) });

const d20 = {
  ...RollChoices.entries,
  dc: v.optional(Whole),
  /** What else is true of the roll, such as "magic" or "smell". */
  tags: v.optional(Tags),
  /** A key under `GRIT` that names the roll in place of its plain name, and the name that goes into it. */
  title: v.optional(v.string()),
  about: v.optional(v.string()),
  /** An effect on the roller that the result ends. */
  ends: v.optional(Ending),
  /** The id of the owed roll that this one is. */
  answers: v.optional(v.string()),
  /** What a rule does with the result, once that stands. */
  consequence: v.optional(ConsequenceCall),
};

export const TOTAL_COVER = 99;
/** Half cover, three quarters, and total. */
export const COVERS = [2, 5, TOTAL_COVER] as const;

/** What someone asks to roll. */
export const RollRequest = v.variant("kind", [
  v.object({
    kind: v.literal("check"),
    ability: v.optional(Ability),
    skill: v.optional(v.picklist(keysOf(SKILLS))),
    /** The identifier or id of a tool that the actor carries. */
    tool: v.optional(v.string()),
    ...d20,
  }),
  v.object({ kind: v.literal("save"), ability: Ability, ...d20 }),
  /** The better of Athletics and Acrobatics, against a grapple or a shove. */
  v.object({ kind: v.literal("resist"), ...d20 }),
  v.object({ kind: v.literal("death"), ...d20 }),
  v.object({ kind: v.literal("luck"), ...d20 }),
  v.object({ kind: v.literal("hitDie"), faces: v.optional(Whole), ...d20 }),
  v.object({
    kind: v.literal("use"),
    item: v.string(),
    action: v.optional(v.string()),
    /** How many uses to pay, where the action lets more do more. */
    charges: v.optional(v.pipe(Whole, v.minValue(1))),
    ritual: Flag,
    offHand: Flag,
    /** The id of the ammunition to shoot. */
    ammunition: v.optional(v.string()),
    /** The id of the user's weapon that its effect is for. */
    weapon: v.optional(v.string()),
    /** The uuid of an item that the user does not have, such as a table's result. It costs nothing. */
    lent: v.optional(v.string()),
    /** What a maneuver is aimed at or tries for, by its id or name. */
    pick: v.optional(v.string()),
    cover: v.optional(v.picklist(COVERS)),
    /** In place of the action's own, as for an opportunity attack. */
    activation: v.optional(v.picklist(ACTIVATIONS)),
    /** The DM lets it happen with nothing paid. */
    free: Flag,
    ...d20,
  }),
]);
export type RollRequest = v.InferOutput<typeof RollRequest>;
export type Use = Extract<RollRequest, { kind: "use" }>;

export function concentrationSave({ effect, dc, owed }: Focus & { owed?: string }): RollRequest {
  return {
    kind: "save",
    ability: "con",
    dc,
    tags: ["concentration"],
    title: "title.concentration",
    ends: { effect, on: "failure" },
    answers: owed,
  };
}

export function repeatedSave(effect: string, name: string, save: NonNullable<Effect["save"]>): RollRequest {
  return {
    kind: "save",
    ...save,
    title: `title.saveAgainst.${save.ability}`,
    about: name,
    ends: { effect, on: "success" },
  };
}
