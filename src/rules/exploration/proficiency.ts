import { skillBasis } from "../../core/stats/checks.ts";
import { SKILLS, type Skill } from "../../core/model/config.ts";
import type { ActorState } from "../../core/model/state.ts";
import { keysOf } from "../../core/base/numbers.ts";

/** Half proficiency, as from Jack of All Trades, is none. */
export function trainedSkills(actor: ActorState): Skill[] {
  return keysOf(SKILLS).filter((skill) => skillBasis(actor, skill, actor.rules ?? []).proficient);
}
