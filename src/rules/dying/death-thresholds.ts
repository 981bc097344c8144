import type { Rule } from "../../core/extension/rule.ts";

/** The size of a hit on the dying sets its failures, whether or not it was critical. */
export const deathThresholds: Rule<{ two: number; three: number }> = {
  id: "death-thresholds",
  options: { two: 26, three: 51 },
  limits: { two: { min: 1, max: 999 }, three: { min: 1, max: 999 } },
  failuresForDamage(amount) {
    if (amount >= this.options.three) return 3;
    return amount >= this.options.two ? 2 : 1;
  },
};
