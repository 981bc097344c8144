import { onDemand } from "../../core/on-demand.ts";
import type { ProjectRule } from "./project.ts";

const work = onDemand(() => import("./crafting-work.ts"));

export type Options = {
  materials: number;
  goldAWeek: number;
  dc: number;
  goldPerDC: number;
  rollEvery: number;
  margin: number;
};

/** Plain gear is made from materials at half its price. The DC follows the cost of those materials. */
export const crafting: ProjectRule<Options> = {
  id: "crafting",
  needs: ["downtime"],
  options: { materials: 50, goldAWeek: 50, dc: 10, goldPerDC: 100, rollEvery: 10, margin: 5 },
  limits: {
    materials: { min: 0, max: 100 },
    goldAWeek: { min: 1, max: 10_000 },
    dc: { min: 1, max: 30 },
    goldPerDC: { min: 1, max: 10_000 },
    rollEvery: { min: 1, max: 100 },
    margin: { min: 0, max: 20 },
  },
  project: work.kind,
};
