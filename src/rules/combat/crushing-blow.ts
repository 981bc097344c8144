import { registerRule, type Rule } from "../../core/index.ts";

/** An attack that beats AC by 10 adds one more roll of its own dice, on top of a critical hit. */
export const crushingBlow: Rule<{ margin: number }> = {
  id: "crushing-blow",
  options: { margin: 10 },
  limits: { margin: { min: 1, max: 30 } },
  on: {
    hit({ margin, extraRolls }) {
      if (margin >= this.options.margin) extraRolls.push(this.id);
    },
  },
};

registerRule(crushingBlow, { topic: "combat", books: ["fiberverse"], position: 8 });
