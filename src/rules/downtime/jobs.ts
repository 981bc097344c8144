import { Refusal, type ActorState, type Draft, type Rules } from "../../core/index.ts";
import type { ProjectTerms } from "./downtime-state.ts";
import { progressOf } from "./progress.ts";
import { jobsOf, projectRules, ruleOf, type Job, type Kind } from "./project.ts";

export const HOURS_IN_A_WORKWEEK = 40;

/** By the id of their rule, in the order in which they are offered a dropped item. */
export function kindsOf(rules: Rules): Map<string, Kind> {
  return new Map(projectRules(rules).map((rule) => [rule.id, rule.project(rule.options)]));
}

export function kindOf({ game, project }: Job): Kind {
  const rule = ruleOf(game.rules, project);
  if (!rule) throw new Refusal("ruleOff");
  return rule.project(rule.options);
}

function findJob(game: Draft, actor: ActorState, id: unknown): Job | undefined {
  return jobsOf(game, actor).find(({ project }) => project.id === id);
}

export function jobOf(game: Draft, uuid: string | undefined, id: string): Job {
  const job = findJob(game, game.actor(uuid), id);
  if (!job) throw new Refusal("noProject");
  return job;
}

/** The character's other open projects that would gain the same thing. */
export function twinsOf(job: Job): Job[] {
  const aim = kindOf(job).aim?.(job.project);
  return (aim ? jobsOf(job.game, job.actor) : []).filter(
    (other) =>
      other.project.id !== job.project.id && !progressOf(other).done && kindOf(other).aim?.(other.project) === aim,
  );
}

export function termsOf(job: Job): ProjectTerms {
  const { weeks, gold, weekly, dc, rolls, hands, state } = job.project;
  if (state === "approved") return { weeks, gold, weekly, dc, rolls, hands };
  return { weeks: 1, gold: 0, weekly: 0, dc: 0, rolls: 0, hands: 1, ...kindOf(job).terms(job) };
}
