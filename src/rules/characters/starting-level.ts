import { sum } from "../../core/base/numbers.ts";
import type { Rule } from "../../core/extension/rule.ts";

/**
 * Characters start at level 3, and latecomers one below the party's mean. Until the party has passed level 3 nothing
 * tells a latecomer from a founder, so both levels are offered.
 */
export const startingLevel: Rule<{ level: number; behind: number }> = {
  id: "starting-level",
  options: { level: 3, behind: 1 },
  limits: { level: { min: 1, max: 20 }, behind: { min: 0, max: 19 } },
  startingLevels(party) {
    const { level, behind } = this.options;
    if (!party.length) return [level];
    const mean = Math.floor(sum(party) / party.length);
    const late = Math.max(mean - behind, 1);
    return mean > level ? [late] : [...new Set([level, late])];
  },
};
