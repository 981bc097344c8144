import { addOption, hasOption, registerRule, text, type Rule } from "../../core/index.ts";

/** Worst first. Their names are under `GRIT.grade`. */
export const GRADES = ["poor", "near", "met", "good", "great"] as const;
export type Grade = (typeof GRADES)[number];
const STEP = 5;

/** A step or more under the DC, under it, met, a step over, and two steps over. */
export function gradeOf(total: number, dc: number, step = STEP): Grade {
  const margin = total - dc;
  if (margin < 0) return margin <= -step ? "poor" : "near";
  return margin >= 2 * step ? "great" : margin >= step ? "good" : "met";
}

/** Only a check's total counts, and the further it clears the DC, the more it gives. */
export const tieredChecks: Rule<{ step: number }> = {
  id: "tiered-checks",
  options: { step: STEP },
  limits: { step: { min: 2, max: 10 } },

  on: {
    prepare({ request, choices }) {
      // A contest is won or lost, and a check that a rule acts on has that rule's own results.
      if (request.kind === "check" && !request.consequence) addOption(choices, "graded");
    },
    outcome({ outcome: { card, test, success, waiting }, remarks }) {
      const dc = card.test?.dc;
      if (!hasOption(card.choices, "graded") || !test || dc === undefined || waiting) return;
      const overruled = success !== test.total >= dc;
      if (!overruled)
        remarks.push(text("grade.line", { grade: `GRIT.grade.${gradeOf(test.total, dc, this.options.step)}` }));
    },
  },
};

registerRule(tieredChecks, { topic: "exploration", books: ["tribute"], position: 66 });
