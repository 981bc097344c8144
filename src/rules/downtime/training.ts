import { abilityModifier, clamp, RARE_LANGUAGES, recordOf, registerRule, text } from "../../core/index.ts";
import { lessons } from "./lessons.ts";
import type { Job, Kind, ProjectRule } from "./project.ts";

const TAUGHT = ["language", "rareLanguage", "tool", "weapon", "skill", "expertise"] as const;

type Options = Record<(typeof TAUGHT)[number] | "weekly" | "mostOff", number>;

function kind(options: Options): Kind {
  function reckon({ actor, project: { what, focus } }: Job) {
    const rare = what === "language" && RARE_LANGUAGES.some((name) => name.toLowerCase() === focus.toLowerCase());
    const weeks = options[TAUGHT.find((id) => id === (rare ? "rareLanguage" : what)) ?? "language"];
    return { weeks, off: clamp(abilityModifier(actor, "int"), 0, Math.min(options.mostOff, weeks - 1)) };
  }
  return {
    ...lessons(TAUGHT),
    icon: "graduation-cap",
    conditions: () => ({ tutor: "start" }),
    terms: (job) => ({ weeks: reckon(job).weeks - reckon(job).off, weekly: options.weekly }),
    basis: (job) => (reckon(job).off ? text("project.basis.training", reckon(job)) : undefined),
  };
}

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
  project: kind,
};

registerRule(training, { topic: "downtime", books: ["tribute"], position: 78 });
