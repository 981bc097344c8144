import * as v from "valibot";
import { choice, decimal, flag, listOf, rowsOf, whole, words, type Values } from "../../core/index.ts";

export const MOST_WEEKS = 1000;

/** What a project takes. Until the DM approves, these follow from the plan, and what is stored counts for nothing. */
export const ProjectTerms = v.object({
  /** Workweeks, for one worker. */
  weeks: decimal(),
  /** Paid when work starts, and for each week of it. */
  gold: decimal(),
  weekly: decimal(),
  dc: whole(),
  rolls: whole(),
  /** The most that can work on it at once. */
  hands: whole(1, 1),
});
export type ProjectTerms = v.InferOutput<typeof ProjectTerms>;

export const Project = v.object({
  id: words(),
  /** The id of the rule that it goes by. */
  kind: words(),
  state: choice(["draft", "submitted", "approved"]),
  name: words(),
  img: words(),
  /** What sort of thing it is within its kind, and which one: picked from a list, or typed as `focus`. */
  what: words(),
  subject: words(),
  focus: words(),
  notes: words(),
  count: whole(),
  /** Of one piece, in gold. */
  price: decimal(),
  /** The id of an ability or a skill, or the identifier of a tool. */
  check: words(),
  helpers: listOf(words()),
  hired: whole(),
  /** The item that it makes or teaches, as JSON, so that what the DM approved is what is handed over. */
  item: words(),
  /** The conditions that the DM has confirmed, and whether the DM lets it go on without what it lacks. */
  met: listOf(words()),
  waived: flag(),
  ...ProjectTerms.entries,
});
export type Project = v.InferOutput<typeof Project>;

/** One entry in a project's record: work done, a roll, weeks kept for later, or its end. Progress is their sum. */
export const ProjectStep = v.object({
  id: words(),
  project: words(),
  kind: choice(["work", "roll", "done", "spare"]),
  /**
   * The workweeks that were done, or that a roll added or saved. In a `spare` entry, the weeks that were kept for later
   * or, below 0, used.
   */
  weeks: decimal(0, -MOST_WEEKS),
  /** What was paid towards the project's `gold`. */
  gold: decimal(),
  /** A roll's total. */
  total: whole(0, -MOST_WEEKS),
  success: flag(),
});
export type ProjectStep = v.InferOutput<typeof ProjectStep>;

export const HOUSE = {
  actor: { projects: rowsOf(Project.entries), projectSteps: rowsOf(ProjectStep.entries) },
  world: {
    /** The characters who have had a project approved, whether or not they are in the party. */
    projectOwners: listOf(words()),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
  interface WorldHouse extends Values<typeof HOUSE.world> {}
}
