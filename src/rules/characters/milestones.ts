import type { Rule } from "../../core/rule.ts";

/** There are no experience points: the DM levels the party. */
export const milestones: Rule = {
  id: "milestones",
  options: {},
  progress: (actor) => ({ by: "dm", earned: actor.system.house.milestone }),
};
