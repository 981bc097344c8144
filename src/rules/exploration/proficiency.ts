import { keysOf, skillBasis, SKILLS, type ActorState, type Skill } from "../../core/index.ts";

/** Half proficiency, as from Jack of All Trades, is none. */
export function trainedSkills(actor: ActorState): Skill[] {
  return keysOf(SKILLS).filter((skill) => skillBasis(actor, skill, actor.rules ?? []).proficient);
}
