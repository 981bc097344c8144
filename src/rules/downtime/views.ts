import {
  canPay,
  purseWorth,
  roundGold,
  text,
  type ActorState,
  type Button,
  type Label,
  type Line,
  type Panel,
  type Text,
  type View,
} from "../../core/index.ts";
import { MOST_WEEKS } from "./downtime-state.ts";
import { termsForm } from "./fields.ts";
import { HOURS_IN_A_WORKWEEK, kindOf, kindsOf, termsOf } from "./jobs.ts";
import { markOf, proposal } from "./planning.ts";
import { labelOf, openRoll } from "./privacy.ts";
import { progressOf } from "./progress.ts";
import { jobsOf, plannersOf, ruleOf, type Job } from "./project.ts";
import { crewOf, lacking, unconfirmed } from "./steps.ts";
import { obstacles } from "./work.ts";

export const BOARD: Button = { label: text("project.board"), icon: "table-list", open: "window:downtime" };

const term = (key: string, data: Text["data"]) => text(`project.term.${key}`, data);
const call = ({ actor, project }: Job, verb: string) => ({
  command: `project-${verb}`,
  actor: actor.uuid,
  args: { id: project.id },
});

/** Workweeks in the unit that the kind counts in. */
function amount(job: Job, weeks: number): number {
  return kindOf(job).inHours ? Math.round(weeks * HOURS_IN_A_WORKWEEK) : Math.ceil(weeks * 100 - 1e-6) / 100;
}

function costOf(job: Job): { weeks: number; gold: number } {
  const { weeks: all, gold, weekly } = termsOf(job);
  const weeks = Math.max(Math.ceil(all / crewOf(job).size), 1);
  return { weeks, gold: roundGold(gold + weekly * weeks) };
}

function termWords(job: Job): Text[] {
  const { weeks, weekly, dc, rolls } = termsOf(job);
  const { size } = crewOf(job);
  const { weeks: count, gold } = costOf(job);
  const { inHours } = kindOf(job);
  const modifiers = ruleOf(job.game.rules, job.project)?.projectModifiers?.(job.project) ?? [];
  return [
    term(inHours ? "hours" : "weeks", { count: amount(job, weeks) }),
    ...(size > 1 ? [term("crew", { count, size })] : []),
    ...(gold ? [term(weekly ? "weekly" : "gold", { gold, weekly })] : []),
    ...(rolls ? [term("rolls", { count: rolls, dc })] : []),
    ...modifiers.filter(({ value }) => value).map(({ value }) => term("bonus", { value })),
  ];
}

function termsButton(job: Job, label: string): Button {
  const form = termsForm(job, proposal(job));
  const args = { id: job.project.id, seen: markOf(job.project) };
  return { ...call(job, "approve"), args, label: text(`project.${label}`), question: job.project.name, dm: true, form };
}

/** `editing` shows the plan's own fields. */
function planLine(job: Job, editing: boolean): Partial<Line> {
  const { game, actor, project } = job;
  const { gold } = costOf(job);
  const { currency } = actor.system;
  const kind = kindOf(job);
  const fields = kind.fields(job).filter(({ kind: control, choices }) => control !== "ticks" || choices?.length);
  const edit = call(job, "edit");
  const submit: Button[] =
    project.state === "draft" ? [{ ...call(job, "submit"), label: text("project.submit"), look: "main" }] : [];
  const reopen: Button[] = editing ? [] : [{ ...edit, label: text("project.edit"), icon: "pen", look: "tool" }];
  return {
    notes: [
      ...(project.notes && !editing ? [project.notes] : []),
      ...[kind.basis?.(job) ?? []].flat(),
      ...lacking(job),
      ...unconfirmed(job, "start", "end"),
      ...(canPay(currency, gold) ? [] : [text("project.missing.purse", { gold, worth: purseWorth(currency) })]),
    ],
    edit: editing && fields.length ? { ...edit, fields } : undefined,
    drop: editing && kind.takesDrops?.(project) ? { ...edit, label: text("project.dropLesson") } : undefined,
    buttons: [...(game.sender.dm ? [{ ...termsButton(job, "approve"), look: "main" as const }] : submit), ...reopen],
  };
}

function workLine(job: Job): Partial<Line> {
  const { actor } = job;
  const { done, finished, rollsDue, lastRoll, left, spare } = progressOf(job);
  const kind = kindOf(job);
  if (done) return { notes: [kind.outcome?.(job, lastRoll) ?? []].flat() };
  const roll: Button = {
    label: text("project.rollNow", { count: rollsDue }),
    look: "main",
    actor: actor.uuid,
    roll: openRoll(job),
  };
  const finish: Button = kind.inHours
    ? { label: text("project.spendHours", { count: amount(job, left) }) }
    : { label: text("project.finish"), hint: text("project.finishHint"), icon: "forward-fast", look: "tool" };
  return {
    notes: [
      ...(finished ? [] : obstacles(job)),
      ...(spare ? [text("project.spare", { count: spare })] : []),
      ...unconfirmed(job, "end"),
    ],
    buttons: [
      ...(rollsDue ? [roll] : []),
      ...(finished ? [] : [{ ...call(job, "finish"), ...finish, dm: true }]),
      { ...termsButton(job, "terms"), icon: "sliders", look: "tool" },
    ],
  };
}

/** Anyone may see how far an approved project is. What it lacks is for those who can read the sheet. */
function lineOf(job: Job, view: View): Line {
  const { game, actor, project } = job;
  const { done, total, worked, started } = progressOf(job);
  const owns = game.sender.owns(actor.uuid);
  const approved = project.state === "approved";
  const kind = text(`project.kind.${project.kind}`);
  const detail = approved ? workLine(job) : planLine(job, owns && project.state === "draft");
  const question = started && !done ? text("project.abandon") : undefined;
  const remove: Button = {
    ...call(job, "remove"),
    label: text("project.remove"),
    icon: "xmark",
    look: "tool",
    question,
  };
  const counted = { count: amount(job, worked), total: amount(job, total) };
  const state = done ? "done" : approved ? undefined : project.state;
  const tags: Label[] = [...(project.name ? [kind] : []), ...(done ? [] : termWords(job))];
  return {
    id: project.id,
    label: labelOf(job),
    img: project.img,
    tags: [
      ...(state
        ? [{ label: text(`project.state.${state}`), look: done ? ("success" as const) : ("critical" as const) }]
        : []),
      ...tags.map((label) => ({ label })),
    ],
    meter:
      approved && !done
        ? { value: worked, max: total, label: term(kindOf(job).inHours ? "hoursDone" : "weeksDone", counted) }
        : undefined,
    ...(view.observes(actor.uuid) && detail),
    buttons: owns ? [...(detail.buttons ?? []), remove] : [],
  };
}

const PASSING: Button[] = [
  { label: text("project.weeksPass", { count: 1 }), dm: true, command: "weeks-pass" },
  {
    label: text("project.someWeeks"),
    dm: true,
    command: "weeks-pass",
    form: [{ name: "weeks", label: text("project.field.passing"), kind: "number", value: 4, min: 1, max: MOST_WEEKS }],
  },
];

export function ownProjects(view: View): Panel[] {
  const { game, actor } = view;
  if (!actor) return [];
  const starters = [...kindsOf(game.rules)]
    .filter(([, { offered }]) => offered?.(actor))
    .map(([kind, { icon }]): Button => ({
      label: text(`project.kind.${kind}`),
      icon,
      command: "project-plan",
      args: { kind },
    }));
  const plans = game.sender.owns(actor.uuid);
  const takesDrops = plans && [...kindsOf(game.rules).values()].some(({ fromItem }) => fromItem);
  return [
    {
      id: "downtime",
      label: text("window.downtime"),
      lines: jobsOf(game, actor).map((job) => lineOf(job, view)),
      drop: takesDrops ? { label: text("project.drop"), command: "project-plan" } : undefined,
      buttons: [...(plans ? starters : []), BOARD],
    },
  ];
}

export function board(view: View): Panel[] {
  const { game } = view;
  const isShown = ({ actor, project }: Job) =>
    view.observes(actor.uuid) || (project.state === "approved" && game.party().includes(actor));
  const panelOf = (actor: ActorState): Panel => ({
    id: actor.uuid,
    label: actor.name,
    lines: jobsOf(game, actor)
      .filter(isShown)
      .map((job) => lineOf(job, view)),
  });
  const panels = plannersOf(game)
    .map(panelOf)
    .filter(({ lines }) => lines?.length);
  const notes = panels.length ? [] : [text("project.noneYet")];
  return [
    ...(game.sender.dm || !panels.length ? [{ id: "weeks", label: "", notes, buttons: PASSING }] : []),
    ...panels,
  ];
}
