import * as v from "valibot";
import {
  emit,
  idFrom,
  parseInput,
  Refusal,
  ruleCommand,
  text,
  type ActorState,
  type Args,
  type Draft,
  type ItemState,
} from "../../core/index.ts";
import { growthRules, held, isKind } from "../growth/granting.ts";
import { Project } from "./downtime-state.ts";
import { answered, termsForm } from "./fields.ts";
import { jobOf, kindOf, kindsOf, termsOf, twinsOf } from "./jobs.ts";
import { isRunning, progressOf } from "./progress.ts";
import type { Job } from "./project.ts";
import { settle } from "./work.ts";

const Named = v.looseObject({ id: v.string() });
const Dropped = v.optional(v.string());

function save({ actor, project }: Job): void {
  const { house } = actor.system;
  const known = house.projects.some(({ id }) => id === project.id);
  house.projects = known
    ? house.projects.map((row) => (row.id === project.id ? project : row))
    : [...house.projects, project];
}

/** The first of the kinds that has a use for the dropped item. */
function planFor(game: Draft, actor: ActorState, uuid: string, only?: string): Partial<Project> {
  const foreign = /^(Actor|Scene)\./.test(uuid) && !game.sender.owns(uuid);
  const entry = foreign ? undefined : game.reader.entry(uuid);
  if (!entry) throw new Refusal("projectDrop");
  if (!game.sender.dm && emit(game.rules, "entry", { entry, world: game.world, hidden: false }).hidden)
    throw new Refusal("locked", { name: entry.name });
  const item = { ...entry, uuid } as unknown as ItemState;
  for (const [kind, { fromItem }] of kindsOf(game.rules)) {
    const plan = kind === (only ?? kind) && fromItem?.(item, actor, game);
    if (plan) return { kind, name: item.name, img: item.img, ...plan };
  }
  throw new Refusal("noProjectFor", { name: item.name });
}

function checkNoTwin({ actor }: Job, [twin]: Job[]): void {
  if (twin) throw new Refusal("projectTwice", { name: actor.name, project: twin.project.name });
}

/** A plan is named after what was picked or typed, if anything was. */
function choose(job: Job, answers: Args): void {
  const form = (project: Project) => kindOf(job).fields({ ...job, project });
  const project = answered(job.project, form, answers);
  const naming = form(project).find(({ name }) => name === "subject" || name === "focus");
  const label = naming?.choices?.find(({ id }) => id === project.subject)?.label;
  const name = typeof label === "string" ? label : naming?.name === "focus" ? project.focus : "";
  checkNoTwin(job, twinsOf({ ...job, project }));
  save({ ...job, project: { ...project, name: naming ? name : project.name, state: "draft" } });
}

/**
 * Whether the DM has dropped a feature to grant, such as a perk. The panel shares its tab with those, and so gets their
 * drops too.
 */
function isGift(game: Draft, actor: ActorState, uuid: string): boolean {
  const item = game.sender.dm ? (game.reader.entry(uuid) as ItemState | undefined) : undefined;
  if (!item || !growthRules(game.rules).some(({ kinds }) => isKind(item, kinds))) return false;
  return !isKind(item, ["formula"]) || !held(actor, "formula").some(({ name }) => name === item.name);
}

export function plan(game: Draft, uuid: string | undefined, args: Args): void {
  const { kind, dropped, ...answers } = parseInput(v.looseObject({ kind: Dropped, dropped: Dropped }), args);
  const actor = game.actor(uuid);
  if (actor.type !== "character") throw new Refusal("onlyCharacters", { name: "GRIT.project.one" });
  if (dropped !== undefined && isGift(game, actor, dropped))
    return ruleCommand(game.rules, "growth-grant").run(game, uuid, { dropped });
  const given = dropped === undefined ? { kind: kind ?? "downtime" } : planFor(game, actor, dropped, kind);
  const job = { game, actor, project: v.parse(Project, { ...given, id: game.newId() }) };
  if (dropped === undefined && !kindOf(job).offered?.(actor)) throw new Refusal("projectDrop");
  choose(job, answers);
  game.title = text("project.history.planned");
}

export function edit(game: Draft, uuid: string | undefined, args: Args): void {
  const { id, dropped, ...answers } = parseInput(v.looseObject({ id: v.string(), dropped: Dropped }), args);
  const job = jobOf(game, uuid, id);
  const { actor, project } = job;
  if (project.state === "approved") throw new Refusal("projectApproved", { name: project.name });
  const given = dropped === undefined ? {} : planFor(game, actor, dropped, project.kind);
  // The tool and the amount go with the subject.
  const afresh = "subject" in answers || "subject" in given ? { check: "", count: 0 } : {};
  choose({ ...job, project: { ...project, ...afresh, ...given } }, answers);
  game.title = text("project.history.changed");
}

function namedJob(game: Draft, uuid: string | undefined, id: string): Job {
  const job = jobOf(game, uuid, id);
  if (!job.project.name) throw new Refusal("projectUnnamed");
  return job;
}

function tell({ game, actor, project }: Job, key: string): void {
  game.announce(text("window.downtime")).only = [actor.uuid];
  game.say(text(`project.event.${key}`, { name: actor.name, project: project.name }));
}

export function submit(game: Draft, uuid: string | undefined, args: Args): void {
  const job = namedJob(game, uuid, parseInput(Named, args).id);
  if (job.project.state === "approved") throw new Refusal("projectApproved", { name: job.project.name });
  save({ ...job, project: { ...job.project, state: "submitted" } });
  tell(job, "submitted");
}

/** What the DM is offered: the terms as they stand, with what is needed to start taken as given. */
export function proposal(job: Job): Project {
  const { project } = job;
  if (project.state === "approved") return project;
  const met = Object.entries(kindOf(job).conditions?.(project) ?? {}).filter(([, stage]) => stage === "start");
  return { ...project, ...termsOf(job), met: met.map(([id]) => id), state: "approved" };
}

/** A hash of a plan. The DM's form sends it back as `seen`, so that a plan changed in the meantime is not approved. */
export function markOf(project: Project): string {
  return idFrom(JSON.stringify(v.parse(Project, { ...project, state: undefined })));
}

/** Approves a plan, or changes the terms of a project. */
export function approve(game: Draft, uuid: string | undefined, args: Args): void {
  const { id, seen, ...answers } = parseInput(v.looseObject({ id: v.string(), seen: v.optional(v.string()) }), args);
  const job = namedJob(game, uuid, id);
  if (seen !== undefined && seen !== markOf(job.project))
    throw new Refusal("projectChanged", { name: job.actor.name, project: job.project.name });
  // A world may hold two such plans from before they were refused.
  if (job.project.state !== "approved") checkNoTwin(job, twinsOf(job).filter(isRunning));
  if (progressOf(job).done) throw new Refusal("projectDone", { name: job.project.name });
  const approved = { ...job, project: answered(proposal(job), (project) => termsForm(job, project), answers) };
  const { house } = game.world;
  house.projectOwners = [...new Set([...house.projectOwners, job.actor.uuid])];
  save(approved);
  tell(job, job.project.state === "approved" ? "changed" : "approved");
  settle(approved);
}

/** What has been paid stays paid. */
export function remove(game: Draft, uuid: string | undefined, args: Args): void {
  const { actor, project } = jobOf(game, uuid, parseInput(Named, args).id);
  const { house } = actor.system;
  house.projects = house.projects.filter(({ id }) => id !== project.id);
  house.projectSteps = house.projectSteps.filter((step) => step.project !== project.id);
  game.title = text("project.history.removed");
}
