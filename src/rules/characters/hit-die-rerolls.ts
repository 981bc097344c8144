import type { Rule } from "../../core/extension/rule.ts";

const SMALLEST = 4;

/** A level's hit die never stays a 1. Any other roll may be rerolled a size down, or as it is for a Destiny Point. */
export const hitDieRerolls: Rule<{ upTo: number }> = {
  id: "hit-die-rerolls",
  options: { upTo: 1 },
  limits: { upTo: { min: 1, max: SMALLEST - 1 } },
  hitDieRerolls({ faces, value }) {
    if (value <= this.options.upTo) return [{ id: "low", faces, forced: true }];
    const smaller = faces > SMALLEST ? [{ id: "smaller", faces: Math.max(Math.min(faces - 2, 12), SMALLEST) }] : [];
    return [...smaller, { id: "destiny", faces, costs: "destiny" }];
  },
  counters: (actor) => (actor.type === "character" ? [{ id: "destiny", icon: "star" }] : []),
};
