import { abilityModifier } from "../../core/abilities.ts";
import { RARE_LANGUAGES } from "../../core/builder/grant.ts";
import { clamp } from "../../core/numbers.ts";
import { text } from "../../core/text.ts";
import { lessons } from "./lessons.ts";
import type { Job, Kind } from "./project.ts";
import { TAUGHT, type Options } from "./training.ts";

export function kind(options: Options): Kind {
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
