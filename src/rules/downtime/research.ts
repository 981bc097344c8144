import type { Project } from "../../core/house/downtime.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { ProjectRule } from "./project.ts";

const work = onDemand(() => import("./research-work.ts"));

export const boughtBonus = ({ what, count }: Project) => (what === "lore" ? count : 0);

export type Options = { weeks: number; gold: number; step: number; most: number; dc: number };

/** A week and a fee buy a roll that cannot fail. More gold buys a bonus, except about magic items and their formulas. */
export const research: ProjectRule<Options> = {
  id: "research",
  needs: ["downtime"],
  options: { weeks: 1, gold: 100, step: 100, most: 6, dc: 15 },
  limits: {
    weeks: { min: 1, max: 100 },
    gold: { min: 0, max: 10_000 },
    step: { min: 1, max: 10_000 },
    most: { min: 0, max: 20 },
    dc: { min: 1, max: 30 },
  },
  project: work.kind,
  graded: true,
  projectModifiers: (project) => [{ source: "research", value: boughtBonus(project) }],
};
