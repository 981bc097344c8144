import { keysOf, skillBasis, SKILLS, type ActorState, type Skill } from "../../core/index.ts";

/** The skills that the creature is proficient in. Half proficiency, as from Jack of All Trades, does not count. */
export function trainedSkills(actor: ActorState): Skill[] {
  return keysOf(SKILLS).filter((skill) => skillBasis(actor, skill, actor.rules ?? []).proficient);
}
