import { skillBasis } from "../../core/checks.ts";
import { SKILLS, type Skill } from "../../core/config.ts";
import type { ActorState } from "../../core/model.ts";
import { keysOf } from "../../core/numbers.ts";

/** Half proficiency, as from Jack of All Trades, is none. */
export function trainedSkills(actor: ActorState): Skill[] {
  return keysOf(SKILLS).filter((skill) => skillBasis(actor, skill, actor.rules ?? []).proficient);
}
