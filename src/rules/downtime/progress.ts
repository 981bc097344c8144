import { Refusal, sum } from "../../core/index.ts";
import type { Job } from "./project.ts";

/** Small items take fractions of a week, whose sums must come out even. */
export const exact = (weeks: number) => Math.round(weeks * 1e6) / 1e6;

/** How far an approved project is. */
export function progressOf(job: Pick<Job, "actor" | "project">) {
  const { weeks, gold, rolls } = job.project;
  const steps = job.actor.system.house.projectSteps.filter(({ project }) => project === job.project.id);
  const [work = [], rolled = [], putBy = []] = ["work", "roll", "spare"].map((kind) =>
    steps.filter((step) => step.kind === kind),
  );
  const total = exact(Math.max(weeks + sum(rolled.map((step) => step.weeks)), Math.min(weeks, 1)));
  const worked = exact(sum(work.map((step) => step.weeks)));
  const left = exact(Math.max(total - worked, 0));
  const started = work.length > 0;
  const finished = started && !left;
  // The rolls are spread over the work from its first week on, so that each can still save time.
  const due = finished ? rolls : Math.min(Math.ceil(exact((worked * rolls) / (weeks || 1))), rolls);
  return {
    total,
    worked,
    left,
    started,
    /** Whether the work is over. Rolls and the DM's conditions may still be open. */
    finished,
    done: steps.some(({ kind }) => kind === "done"),
    owed: Math.max(gold - sum(work.map((step) => step.gold)), 0),
    rollsDue: Math.max(due - rolled.length, 0),
    /** Weeks that have passed and are not yet worked, because what they come to hangs on a roll. */
    spare: Math.max(sum(putBy.map((step) => step.weeks)), 0),
    lastRoll: rolled.at(-1),
  };
}

export function isRunning(job: Pick<Job, "actor" | "project">): boolean {
  return job.project.state === "approved" && !progressOf(job).done;
}

export function checkRollDue(job: Pick<Job, "actor" | "project">): void {
  if (!isRunning(job) || !progressOf(job).rollsDue) throw new Refusal("noRollDue", { name: job.project.name });
}
