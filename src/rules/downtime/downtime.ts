import type { Prepared } from "../../core/cards/prepare.ts";
import { Refusal } from "../../core/text.ts";
import { crewFields, field } from "./fields.ts";
import { PLANNING } from "./planning.ts";
import { kindsOf, type Kind, type ProjectRule } from "./project.ts";
import { PROJECT_ROLL } from "./rolls.ts";
import { board, boardButton, ownProjects } from "./views.ts";
import { checkRollDue, recordRoll, WORKING } from "./work.ts";

/** Anything else that a character, or the party with them, wants to get done. The DM says what it takes. */
const GOAL: Kind = {
  icon: "flag",
  offered: () => true,
  fields: (job) => [
    field(job.project, "focus", "text", { label: "goal" }),
    field(job.project, "count", "number", { label: "weeks", min: 1, max: 1000 }),
    field(job.project, "price", "decimal", { label: "gold" }),
    ...crewFields(job),
    field(job.project, "notes", "text", { wide: true }),
  ],
  terms: ({ project: { count, price, helpers, hired } }) => ({
    weeks: count,
    gold: price,
    dc: 15,
    hands: 1 + helpers.length + hired,
  }),
  helps: () => true,
  shift: (success) => (success ? 0 : 1),
};

function projectRolled({ actor, request: { deed } }: Prepared) {
  return deed?.id === PROJECT_ROLL ? actor.system.house.projects.find(({ id }) => id === deed.args?.id) : undefined;
}

/** Projects that players plan, and that the DM approves and advances by weeks. Other rules add their own kinds. */
export const downtime: ProjectRule = {
  id: "downtime",
  options: {},
  project: () => GOAL,
  commands: () => ({ ...PLANNING, ...WORKING }),
  deeds: () => ({ [PROJECT_ROLL]: recordRoll }),
  prepareRoll(roll) {
    const project = projectRolled(roll);
    const kind = project && kindsOf(roll.actor.rules ?? []).get(project.kind);
    if (!kind || !roll.test) return;
    roll.test.modifiers.push(...(kind.modifiers?.(project) ?? []));
    if (!kind.graded) roll.test.dc = project.dc;
  },
  finishCard(_card, roll) {
    if (roll.request.deed?.id !== PROJECT_ROLL) return;
    const project = projectRolled(roll);
    if (!project) throw new Refusal("noProject");
    checkRollDue({ actor: roll.actor, project });
  },
  panels: () => ({ career: ownProjects, "window:downtime": board, table: boardButton, party: boardButton }),
};
