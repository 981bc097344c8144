import type { ActorState, Draft, Field, ItemState, Modifier, Options, Rule, Rules, Text } from "../../core/index.ts";
import type { Project, ProjectStep, ProjectTerms } from "./downtime-state.ts";

/** A project, with its owner and the game around them. */
export interface Job {
  game: Draft;
  actor: ActorState;
  project: Project;
}

/** One kind of project. All kinds are planned, approved, worked and paid for alike. */
export interface Kind {
  /** A Font Awesome name. */
  icon: string;
  /** Whether the character has a button that starts a plan with nothing dropped. */
  offered?: (actor: ActorState) => boolean;
  /** The plan that a dropped item stands for, if it is of this kind. The item's `uuid` is what was dropped. */
  fromItem?: (item: ItemState, actor: ActorState, game: Draft) => Partial<Project> | undefined;
  /** Whether the plan itself asks for an item to be dropped on it. */
  takesDrops?: (project: Project) => boolean;
  /** What the planner chooses. A field may depend on those before it. */
  fields: (job: Job) => Field[];
  terms: (job: Job) => Partial<ProjectTerms>;
  /** Names what can be gained only once, such as a language. A character cannot have two open projects for one aim. */
  aim?: (project: Project) => string;
  /** Where a plan's terms come from. */
  basis?: (job: Job) => Text | undefined;
  /** What the DM must confirm: before the work starts, or before it ends. */
  conditions?: (project: Project) => Record<string, "start" | "end">;
  /** What the character lacks. It stops the work, unless the DM waives it. */
  missing?: (job: Job) => Text[];
  /** Handiwork takes its workers' whole week, where other projects run side by side. */
  isHandiwork?: (project: Project) => boolean;
  /** Whether this creature can share the work. */
  helps?: (helper: ActorState, project: Project) => boolean;
  /** For work that is counted in hours. */
  inHours?: boolean;
  /** The weeks that a roll adds, or below 0 saves. */
  shift?: (success: boolean, margin: number) => number;
  onStart?: (job: Job) => void;
  /** Hands over the result. */
  onFinish?: (job: Job) => void;
  /** What to say of a finished project, given its last roll. */
  outcome?: (job: Job, roll: ProjectStep | undefined) => Text | undefined;
}

export interface ProjectRule<O extends Options = Options> extends Rule<O> {
  project(options: O): Kind;
  /** Whether its rolls are graded, and cannot fail. */
  graded?: boolean;
  /** What a project adds to its own rolls. */
  projectModifiers?(project: Project): Modifier[];
}

export const PROJECT_ROLL = "project-roll";

export const projectRules = (rules: Rules) => rules.filter((rule): rule is ProjectRule => "project" in rule);

export function ruleOf(rules: Rules, { kind }: Project): ProjectRule | undefined {
  return projectRules(rules).find(({ id }) => id === kind);
}

/** A project whose rule is off stays stored, and is neither shown nor worked on. */
export function jobsOf(game: Draft, actor: ActorState): Job[] {
  return actor.system.house.projects
    .filter((project) => ruleOf(game.rules, project))
    .map((project) => ({ game, actor, project }));
}

/** The party, and whoever else has had a project approved. */
export function plannersOf(game: Draft): ActorState[] {
  const others = game.world.house.projectOwners.flatMap((uuid) => game.findActor(uuid) ?? []);
  return [...new Set([...game.party(), ...others])];
}
