import * as v from "valibot";
import { ABILITIES, SKILLS } from "../config.ts";
import { keysOf } from "../numbers.ts";

const Ability = v.picklist(ABILITIES);
const d20 = {
  dc: v.optional(v.pipe(v.number(), v.integer())),
  advantage: v.optional(v.boolean()),
  disadvantage: v.optional(v.boolean()),
  /** A formula added to the d20, such as "1d4 + 2". */
  bonus: v.optional(v.string()),
  /** The ids of the rules' options that the roller takes. */
  choices: v.optional(v.array(v.string())),
  /** A key under `GRIT` that names the roll, in place of its plain name. */
  title: v.optional(v.string()),
};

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
  v.object({ kind: v.literal("death"), ...d20 }),
  v.object({ kind: v.literal("luck"), ...d20 }),
  v.object({ kind: v.literal("hitDie"), ...d20 }),
  v.object({ kind: v.literal("use"), item: v.string(), action: v.optional(v.string()), ...d20 }),
]);
export type RollRequest = v.InferOutput<typeof RollRequest>;
