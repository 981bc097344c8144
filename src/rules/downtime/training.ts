import { recordOf } from "../../core/numbers.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { ProjectRule } from "./project.ts";

const work = onDemand(() => import("./training-work.ts"));

export const TAUGHT = ["language", "rareLanguage", "tool", "weapon", "skill", "expertise"] as const;

export type Options = Record<(typeof TAUGHT)[number] | "weekly" | "mostOff", number>;

/** A tutor teaches one thing from a table, faster to a quick mind. */
export const training: ProjectRule<Options> = {
  id: "training",
  needs: ["downtime"],
  options: { language: 9, rareLanguage: 11, tool: 12, weapon: 9, skill: 14, expertise: 14, weekly: 50, mostOff: 4 },
  limits: {
    ...recordOf(TAUGHT, () => ({ min: 1, max: 100 })),
    weekly: { min: 0, max: 10_000 },
    mostOff: { min: 0, max: 10 },
  },
  project: work.kind,
};
