import * as v from "valibot";
import { canPay, pay, roundGold } from "../../core/coin.ts";
import type { Draft } from "../../core/draft.ts";
import { isDead } from "../../core/dying.ts";
import { MOST_WEEKS } from "../../core/house/downtime.ts";
import { taking, type Deed } from "../../core/rule-commands.ts";
import { Refusal, text, type Text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { HOURS_IN_A_WORKWEEK, jobOf, kindOf } from "./jobs.ts";
import { checkRollDue, exact, isRunning, progressOf } from "./progress.ts";
import { jobsOf, plannersOf, type Job } from "./project.ts";
import { rollFor } from "./rolls.ts";
import { addStep, crewOf, lacking, unconfirmed } from "./steps.ts";

/** What one command has done on a project so far. */
interface Stint {
  job: Job;
  /** The id of the step that holds its work. */
  step: string;
  rollsDue: number;
  paid: number;
  worked: boolean;
  stopped: Text[];
}

/** How much of this week's handiwork each character has given, by uuid. */
type Bench = Map<string, number>;

const about = ({ actor, project }: Job) => ({ name: actor.name, project: project.name });

/** Hands over the result of a project that waits for nothing more. */
export function settle(job: Job): void {
  const { finished, rollsDue, lastRoll } = progressOf(job);
  if (!isRunning(job) || !finished || rollsDue || unconfirmed(job, "end").length) return;
  const { onFinish, outcome } = kindOf(job);
  addStep(job, { kind: "done" });
  job.game.say(text("project.event.done", about(job)));
  onFinish?.(job);
  job.game.say(...[outcome?.(job, lastRoll) ?? []].flat());
}

/** What keeps the next week's work from being done. */
export function obstacles(job: Job): Text[] {
  const cost = progressOf(job).owed + job.project.weekly;
  return [
    ...(isDead(job.actor) ? [text("project.missing.life")] : []),
    ...unconfirmed(job, "start"),
    ...lacking(job),
    ...(canPay(job.actor.system.currency, cost) ? [] : [text("project.missing.coin", { gold: roundGold(cost) })]),
  ];
}

/** A worker gives a whole week, or to a small job as much as it takes if that much is left. */
function labor(job: Job, left: number, bench: Bench): number {
  const { members, hired } = crewOf(job);
  const shared = kindOf(job).isHandiwork?.(job.project);
  let done = 0;
  for (const { uuid } of members.filter((member) => !isDead(member))) {
    const share = Math.min(exact(left - done), 1);
    const given = exact((bench.get(uuid) ?? 0) + share);
    if (shared && given > 1) continue;
    if (shared) bench.set(uuid, given);
    done += share;
  }
  return Math.min(done + hired, left);
}

function workWeek(stint: Stint, bench: Bench): void {
  const { job } = stint;
  const { finished, started, left, owed } = progressOf(job);
  if (finished) return;
  stint.stopped = obstacles(job);
  if (stint.stopped.length) return;
  const weeks = labor(job, left, bench);
  if (left && !weeks) return void (stint.stopped = [text("project.missing.hands")]);
  pay(job.actor, owed + job.project.weekly);
  if (!started) kindOf(job).onStart?.(job);
  addStep(job, { id: stint.step, kind: "work", weeks, gold: owed });
  stint.paid += owed + job.project.weekly;
  stint.worked = true;
}

function report({ job, rollsDue: before, paid, worked, stopped }: Stint): void {
  const { game, actor } = job;
  const { total, worked: count, finished, rollsDue } = progressOf(job);
  if (paid) game.say(text("project.event.paid", { ...about(job), gold: roundGold(paid) }));
  if (worked && !finished) game.say(text("project.event.worked", { ...about(job), count, total }));
  for (let roll = before; roll < rollsDue; roll++) game.ask(actor, rollFor(job));
  const open = finished ? [...(rollsDue ? [text("project.missing.roll")] : []), ...unconfirmed(job, "end")] : stopped;
  if (open.length) game.say(text(`project.event.${finished ? "waits" : "stopped"}`, about(job)), ...open);
  settle(job);
}

function stintOf(job: Job): Stint {
  return { job, step: job.game.newId(), rollsDue: progressOf(job).rollsDue, paid: 0, worked: false, stopped: [] };
}

function passWeeks(game: Draft, weeks: number): void {
  const stints = plannersOf(game).flatMap((actor) => jobsOf(game, actor).filter(isRunning).map(stintOf));
  for (let week = 0; week < weeks; week++) {
    const bench: Bench = new Map();
    for (const stint of stints) workWeek(stint, bench);
  }
  game.announce(text("project.weeksPass", { count: weeks }));
  for (const stint of stints) {
    const said = game.events.length;
    report(stint);
    if (!game.party().includes(stint.job.actor)) game.asides.push(...game.events.splice(said));
  }
  const seconds = weeks * 7 * SECONDS.day;
  game.world.clock += seconds;
  for (const rule of game.rules) rule.onDowntime?.(game, seconds);
}

/** All that is left of one project, with no time passing for the others. Only work of hours moves the clock. */
function workThrough(job: Job): void {
  if (!isRunning(job)) throw new Refusal("projectIdle", { name: job.project.name });
  const { game, actor } = job;
  const stint = stintOf(job);
  const before = progressOf(job).worked;
  while (!progressOf(job).finished && !stint.stopped.length) workWeek(stint, new Map());
  game.announce(text("window.downtime")).only = [actor.uuid];
  report(stint);
  const hours = (progressOf(job).worked - before) * HOURS_IN_A_WORKWEEK;
  if (kindOf(job).inHours) game.world.clock += Math.round(hours * SECONDS.hour);
}

const Weeks = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_WEEKS)), 1);

export const letWeeksPass = taking({ weeks: Weeks }, (game, _actor, { weeks }) => passWeeks(game, weeks));

export const finish = taking({ id: v.string() }, (game, uuid: string | undefined, { id }) =>
  workThrough(jobOf(game, uuid, id)),
);

/** A week saved or lost is a week of the whole crew's. */
export const recordRoll: Deed = taking({ id: v.string() }, (game, uuid, { id }, roll) => {
  const job = jobOf(game, uuid, id);
  checkRollDue(job);
  const { total, success = total >= job.project.dc } = roll;
  const shift = kindOf(job).shift?.(success, total - job.project.dc) ?? 0;
  const had = progressOf(job).left;
  addStep(job, { kind: "roll", weeks: shift * crewOf(job).size, total, success });
  if (progressOf(job).left !== had) game.say(text(`project.event.${shift > 0 ? "lost" : "saved"}`, about(job)));
  settle(job);
});
