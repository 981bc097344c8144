import type { Prepared } from "../../core/cards/prepare.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Act, Panel, View } from "../../core/panel.ts";
import { Refusal, text } from "../../core/text.ts";
import { checkRollDue } from "./progress.ts";
import { jobsOf, plannersOf, PROJECT_ROLL, ruleOf, type ProjectRule } from "./project.ts";

const goals = onDemand(() => import("./goal.ts"));
const planning = onDemand(() => import("./planning.ts"));
const work = onDemand(() => import("./work.ts"));
const views = onDemand(() => import("./views.ts"));

function projectRolled({ actor, request: { deed } }: Prepared) {
  return deed?.id === PROJECT_ROLL ? actor.system.house.projects.find(({ id }) => id === deed.args?.id) : undefined;
}

export const BOARD: Act = { label: text("project.board"), icon: "table-list", open: "window:downtime" };

/** The way to the board, which tells the DM how many plans wait. */
function boardButton({ game }: View): Panel[] {
  const jobs = game.sender.dm ? plannersOf(game).flatMap((actor) => jobsOf(game, actor)) : [];
  const count = jobs.filter(({ project }) => project.state === "submitted").length;
  const act: Act = count ? { ...BOARD, label: text("project.boardWaiting", { count }), look: "main" } : BOARD;
  return [{ id: "downtime-board", label: "", acts: [act] }];
}

/** Projects that players plan, and that the DM approves and advances by weeks. Other rules add their own kinds. */
export const downtime: ProjectRule = {
  id: "downtime",
  options: {},
  project: goals.goal,
  commands: () => ({
    "project-plan": { run: planning.plan },
    "project-edit": { run: planning.edit },
    "project-submit": { run: planning.submit },
    "project-approve": { dm: true, run: planning.approve },
    "project-remove": { run: planning.remove },
    "weeks-pass": { dm: true, run: work.letWeeksPass },
    "project-finish": { dm: true, run: work.finish },
  }),
  deeds: () => ({ [PROJECT_ROLL]: work.recordRoll }),
  prepareRoll(roll) {
    const project = projectRolled(roll);
    const rule = project && ruleOf(roll.actor.rules ?? [], project);
    if (!rule || !roll.test) return;
    roll.test.modifiers.push(...(rule.projectModifiers?.(project) ?? []));
    if (!rule.graded) roll.test.dc = project.dc;
  },
  finishCard(_card, roll) {
    if (roll.request.deed?.id !== PROJECT_ROLL) return;
    const project = projectRolled(roll);
    if (!project) throw new Refusal("noProject");
    checkRollDue({ actor: roll.actor, project });
  },
  panels: () => ({ career: views.ownProjects, "window:downtime": views.board, table: boardButton, party: boardButton }),
};
