import { registerRule, type Rule } from "../../core/index.ts";

/** The size of a hit on the dying sets its failures, whether or not it was critical. */
export const deathThresholds: Rule<{ two: number; three: number }> = {
  id: "death-thresholds",
  options: { two: 26, three: 51 },
  limits: { two: { min: 1, max: 999 }, three: { min: 1, max: 999 } },
  on: {
    damaged(event) {
      const { two, three } = this.options;
      event.failures = event.amount >= three ? 3 : event.amount >= two ? 2 : 1;
    },
  },
};

registerRule(deathThresholds, { topic: "dying", books: ["fiberverse"], position: 44 });
