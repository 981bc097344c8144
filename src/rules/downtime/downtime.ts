import { Refusal, registerRule, text, type Button, type Panel, type Prepared, type View } from "../../core/index.ts";
import { HOUSE } from "./downtime-state.ts";
import { goal } from "./goal.ts";
import { approve, edit, plan, remove, submit } from "./planning.ts";
import { checkRollDue } from "./progress.ts";
import { jobsOf, plannersOf, PROJECT_ROLL, ruleOf, type ProjectRule } from "./project.ts";
import { board, BOARD, ownProjects } from "./views.ts";
import { finish, letWeeksPass, recordRoll } from "./work.ts";

function projectRolled({ actor, request: { consequence } }: Prepared) {
  return consequence?.id === PROJECT_ROLL
    ? actor.system.house.projects.find(({ id }) => id === consequence.args?.id)
    : undefined;
}

/** The way to the board, which tells the DM how many plans wait. */
function boardButton({ game }: View): Panel[] {
  const jobs = game.sender.dm ? plannersOf(game).flatMap((actor) => jobsOf(game, actor)) : [];
  const count = jobs.filter(({ project }) => project.state === "submitted").length;
  const button: Button = count ? { ...BOARD, label: text("project.boardWaiting", { count }), look: "main" } : BOARD;
  return [{ id: "downtime-board", label: "", buttons: [button] }];
}

/** Projects that players plan, and that the DM approves and advances by weeks. Other rules add their own kinds. */
export const downtime: ProjectRule = {
  id: "downtime",
  options: {},
  project: goal,
  commands: () => ({
    "project-plan": { run: plan },
    "project-edit": { run: edit },
    "project-submit": { run: submit },
    "project-approve": { dm: true, run: approve },
    "project-remove": { run: remove },
    "weeks-pass": { dm: true, run: letWeeksPass },
    "project-finish": { dm: true, run: finish },
  }),
  consequences: () => ({ [PROJECT_ROLL]: recordRoll }),
  on: {
    prepare(roll) {
      const project = projectRolled(roll);
      const rule = project && ruleOf(roll.actor.rules ?? [], project);
      if (!rule || !roll.test) return;
      roll.test.modifiers.push(...(rule.projectModifiers?.(project) ?? []));
      if (!rule.graded) roll.test.dc = project.dc;
    },
    card({ roll }) {
      if (roll.request.consequence?.id !== PROJECT_ROLL) return;
      const project = projectRolled(roll);
      if (!project) throw new Refusal("noProject");
      checkRollDue({ actor: roll.actor, project });
    },
  },
  panels: () => ({ career: ownProjects, "window:downtime": board, table: boardButton, party: boardButton }),
};

registerRule(downtime, { topic: "downtime", books: ["fiberverse"], position: 75, house: HOUSE });
