import { registerRule } from "../../core/index.ts";
import { lessons } from "./lessons.ts";
import type { ProjectRule } from "./project.ts";

/** Any armor, weapon, language or skill. The options are only what the DM's form starts from. */
export const learning: ProjectRule<{ weeks: number; gold: number }> = {
  id: "learning",
  needs: ["downtime"],
  options: { weeks: 10, gold: 250 },
  limits: { weeks: { min: 1, max: 100 }, gold: { min: 0, max: 100_000 } },
  project: (options) => ({
    ...lessons(["language", "skill", "expertise", "weapon", "weapons", "armor"]),
    icon: "book",
    terms: () => options,
  }),
};

registerRule(learning, { topic: "downtime", books: ["orcon"], position: 79 });
