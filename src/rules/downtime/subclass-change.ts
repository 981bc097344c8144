import { classToChange } from "../../core/builder/progress.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { ProjectRule } from "./project.ts";

const work = onDemand(() => import("./subclass-change-work.ts"));

export type Options = { weeks: number; perLevel: number; dc: number; rollEvery: number };

/** Months of training, with a teacher and a quest in any order. The builder then makes the change, as it has picks. */
export const subclassChange: ProjectRule<Options> = {
  id: "subclass-change",
  needs: ["downtime"],
  options: { weeks: 8, perLevel: 2, dc: 15, rollEvery: 8 },
  limits: {
    weeks: { min: 1, max: 100 },
    perLevel: { min: 0, max: 10 },
    dc: { min: 1, max: 30 },
    rollEvery: { min: 1, max: 100 },
  },
  onDrop(item, actor, dm) {
    if (dm || !classToChange(actor, item)) return undefined;
    return { label: item.name, command: "project-plan", open: "window:downtime" };
  },
  earnedSubclass: (actor) => actor.system.house.newSubclass,
  project: work.kind,
};
