import { registerRule, type Rule } from "../../core/index.ts";

/** An attack that meets AC exactly deals half damage. A critical hit never glances. */
export const glancingBlow: Rule = {
  id: "glancing-blow",
  options: {},
  on: {
    hit({ margin, critical, factors }) {
      if (margin === 0 && !critical) factors.push({ source: this.id, value: 0.5 });
    },
  },
};

registerRule(glancingBlow, { topic: "combat", books: ["fiberverse"], position: 7 });
