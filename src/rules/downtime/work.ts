import * as v from "valibot";
import {
  canPay,
  emit,
  isDead,
  pay,
  Refusal,
  roundGold,
  sayingAbout,
  SECONDS,
  text,
  withArgs,
  type Consequence,
  type Draft,
  type Text,
} from "../../core/index.ts";
import { MOST_WEEKS } from "./downtime-state.ts";
import { HOURS_IN_A_WORKWEEK, jobOf, kindOf } from "./jobs.ts";
import { openRoll } from "./privacy.ts";
import { checkRollDue, exact, isRunning, progressOf } from "./progress.ts";
import { jobsOf, plannersOf, type Job } from "./project.ts";
import { addStep, crewOf, lacking, unconfirmed } from "./steps.ts";

/** What one command has done on a project so far. */
interface Stint {
  job: Job;
  /** The id of the step that holds its work. */
  step: string;
  rollsDue: number;
  /** The weeks that have passed and that it has yet to spend. */
  weeks: number;
  paid: number;
  worked: boolean;
  stopped: Text[];
}

/** How much of this week's handiwork each character has given, by uuid. */
type Bench = Map<string, number>;

const namesOf = ({ actor, project }: Job) => ({ name: actor.name, project: project.name });

/** Hands over the result of a project that waits for nothing more. */
function conclude(job: Job): void {
  const { finished, rollsDue, lastRoll } = progressOf(job);
  if (!isRunning(job) || !finished || rollsDue || unconfirmed(job, "end").length) return;
  const { onFinish, outcome } = kindOf(job);
  addStep(job, { kind: "done" });
  job.game.say(text("project.event.done", namesOf(job)));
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

/** Whether the next week's work, or its cost, could depend on a roll that is owed. */
function hangsOnRoll(job: Job): boolean {
  const { shift } = kindOf(job);
  const { left, rollsDue } = progressOf(job);
  if (!shift || !rollsDue) return false;
  const { size } = crewOf(job);
  const mostSaved = rollsDue * size * Math.max(-shift(true, Infinity), 0);
  return left - mostSaved < size;
}

/**
 * Spends the weeks that have passed, oldest first. A project whose week hangs on a roll keeps that week and all after
 * it, and so does later handiwork of the same workers. So the result is the same whenever the rolls are made.
 */
function spendWeeks(stints: Stint[]): void {
  const waiting = new Set<Stint>();
  const tiedUp = new Set<string>();
  for (let ago = Math.max(0, ...stints.map(({ weeks }) => weeks)); ago > 0; ago--) {
    const bench: Bench = new Map();
    for (const stint of stints.filter((one) => one.weeks >= ago && !waiting.has(one))) {
      const { job } = stint;
      const hands = kindOf(job).isHandiwork?.(job.project) ? crewOf(job).members.map(({ uuid }) => uuid) : [];
      if (hangsOnRoll(job) || (!progressOf(job).finished && hands.some((uuid) => tiedUp.has(uuid)))) {
        waiting.add(stint);
        for (const uuid of hands) tiedUp.add(uuid);
      } else {
        workWeek(stint, bench);
        stint.weeks -= 1;
      }
    }
  }
  for (const { job, weeks } of stints) {
    const putBy = weeks - progressOf(job).spare;
    if (putBy) addStep(job, { kind: "spare", weeks: putBy });
  }
}

/** What a project costs, lacks and comes to is for those who can read its owner's sheet. */
function report({ job, rollsDue: before, paid, worked, stopped }: Stint): void {
  const { game, actor } = job;
  const { total, worked: count, finished, rollsDue, spare } = progressOf(job);
  for (let roll = before; roll < rollsDue; roll++) game.ask(actor, openRoll(job));
  sayingAbout(game, actor.uuid, () => {
    if (paid) game.say(text("project.event.paid", { ...namesOf(job), gold: roundGold(paid) }));
    if (worked && !finished) game.say(text("project.event.worked", { ...namesOf(job), count, total }));
    const open = finished ? [...(rollsDue ? [text("project.missing.roll")] : []), ...unconfirmed(job, "end")] : stopped;
    if (open.length) game.say(text(`project.event.${finished ? "waits" : "stopped"}`, namesOf(job)), ...open);
    if (spare && !finished) game.say(text("project.event.spare", { ...namesOf(job), count: spare }));
    conclude(job);
  });
}

function stintOf(job: Job, passing = 0): Stint {
  const { rollsDue, spare } = progressOf(job);
  const weeks = Math.min(spare + passing, MOST_WEEKS);
  return { job, step: job.game.newId(), rollsDue, weeks, paid: 0, worked: false, stopped: [] };
}

const runningJobs = (game: Draft) => plannersOf(game).flatMap((actor) => jobsOf(game, actor).filter(isRunning));

/**
 * After a roll or new terms: works the weeks that were waiting for that, and hands over what is done. With no DM
 * online, other players' projects wait for the next weeks to pass.
 */
export function settle(job: Job): void {
  const { game } = job;
  const mayWork = (one: Job) => progressOf(one).spare > 0 && (game.worldWritable || game.sender.owns(one.actor.uuid));
  const stints = runningJobs(game)
    .filter(mayWork)
    .map((one) => stintOf(one));
  spendWeeks(stints);
  for (const stint of stints) if (stint.worked || stint.stopped.length) report(stint);
  sayingAbout(game, job.actor.uuid, () => conclude(job));
}

function passWeeks(game: Draft, weeks: number): void {
  const stints = runningJobs(game).map((job) => stintOf(job, weeks));
  spendWeeks(stints);
  game.announce(text("project.weeksPass", { count: weeks }));
  for (const stint of stints) {
    const said = game.events.length;
    report(stint);
    if (!game.party().includes(stint.job.actor)) game.asides.push(...game.events.splice(said));
  }
  const seconds = weeks * 7 * SECONDS.day;
  game.world.clock += seconds;
  emit(game.rules, "downtime", { draft: game, seconds });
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

export const letWeeksPass = withArgs({ weeks: Weeks }, (game, _actor, { weeks }) => passWeeks(game, weeks));

export const finish = withArgs({ id: v.string() }, (game, uuid: string | undefined, { id }) =>
  workThrough(jobOf(game, uuid, id)),
);

/** A week saved or lost is a week of the whole crew's. */
export const recordRoll: Consequence = withArgs({ id: v.string() }, (game, uuid, { id }, roll) => {
  const job = jobOf(game, uuid, id);
  checkRollDue(job);
  const { total, success = total >= job.project.dc } = roll;
  const shift = kindOf(job).shift?.(success, total - job.project.dc) ?? 0;
  const had = progressOf(job).left;
  addStep(job, { kind: "roll", weeks: shift * crewOf(job).size, total, success });
  if (progressOf(job).left !== had) game.say(text(`project.event.${shift > 0 ? "lost" : "saved"}`, namesOf(job)));
  settle(job);
});
