import { ABILITIES, keysOf, SKILLS, type RollRequest } from "../../core/index.ts";
import { PROJECT_ROLL, ruleOf, type Job } from "./project.ts";
import { toolAtHand } from "./tools.ts";

/** With no such tool at hand, as when the DM has waived it, the check is a plain one of Intelligence. */
export function rollFor(job: Job): RollRequest {
  const { actor, game, project } = job;
  const { check, id, name, dc } = project;
  const skill = keysOf(SKILLS).find((one) => one === check);
  const tool = toolAtHand(actor, check, game.rules)?.id;
  return {
    kind: "check",
    ...(skill ? { skill } : tool ? { tool } : { ability: ABILITIES.find((one) => one === check) ?? "int" }),
    dc: ruleOf(game.rules, project)?.graded ? undefined : dc,
    title: "project.roll",
    about: name,
    consequence: { id: PROJECT_ROLL, args: { id } },
  };
}
