import * as v from "valibot";
import { text, type ActorState, type Text } from "../../core/index.ts";
import { ProjectStep } from "./downtime-state.ts";
import { kindOf, termsOf } from "./jobs.ts";
import { exact } from "./progress.ts";
import type { Job } from "./project.ts";

/** A step with the id of an earlier one is added to it. */
export function addStep({ game, actor, project }: Job, step: Partial<ProjectStep>): void {
  const { house } = actor.system;
  const next = v.parse(ProjectStep, { ...step, id: step.id ?? game.newId(), project: project.id });
  const { weeks = 0, gold = 0 } = house.projectSteps.find(({ id }) => id === next.id) ?? {};
  house.projectSteps = [
    ...house.projectSteps.filter(({ id }) => id !== next.id),
    { ...next, weeks: exact(weeks + next.weeks), gold: gold + next.gold },
  ];
}

/** Those who work on it: its owner, then the helpers who are fit to, then hired hands as far as there is room. */
export function crewOf(job: Job): { members: ActorState[]; hired: number; size: number } {
  const { game, actor, project } = job;
  const { hands } = termsOf(job);
  const kind = kindOf(job);
  const helpers = project.helpers.flatMap((uuid) => game.findActor(uuid) ?? []);
  const members = [actor, ...helpers.filter((helper) => kind.helps?.(helper, project))].slice(0, hands);
  const hired = Math.min(project.hired, hands - members.length);
  return { members, hired, size: members.length + hired };
}

export function unconfirmed(job: Job, ...stages: ("start" | "end")[]): Text[] {
  return Object.entries(kindOf(job).conditions?.(job.project) ?? {})
    .filter(([id, stage]) => stages.includes(stage) && !job.project.met.includes(id))
    .map(([id]) => text("project.missing.condition", { name: `GRIT.project.condition.${id}` }));
}

export function lacking(job: Job): Text[] {
  return job.project.waived ? [] : (kindOf(job).missing?.(job) ?? []);
}
