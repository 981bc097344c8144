import type { Rule } from "../../core/extension/rule.ts";

/** A damage part that is marked pure takes no modifier, and nothing but a save or immunity lessens it. */
export const pureDamage: Rule<{ immunity: boolean }> = {
  id: "pure-damage",
  options: { immunity: true },
  pure() {
    return { unstoppable: !this.options.immunity };
  },
};
