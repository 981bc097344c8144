import { registerRule, sum, type Rule } from "../../core/index.ts";

/**
 * Characters start at level 3, and latecomers one below the party's mean. Until the party has passed level 3 nothing
 * tells a latecomer from a founder, so both levels are offered.
 */
export const startingLevel: Rule<{ level: number; behind: number }> = {
  id: "starting-level",
  options: { level: 3, behind: 1 },
  limits: { level: { min: 1, max: 20 }, behind: { min: 0, max: 19 } },
  on: {
    creation({ party, levels }) {
      const { level, behind } = this.options;
      if (!party.length) return void levels.push(level);
      const mean = Math.floor(sum(party) / party.length);
      const late = Math.max(mean - behind, 1);
      levels.push(...(mean > level ? [late] : new Set([level, late])));
    },
  },
};

registerRule(startingLevel, { topic: "characters", books: ["tribute"], position: 53 });
