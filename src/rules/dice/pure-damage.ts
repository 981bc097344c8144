import { registerRule, type Rule } from "../../core/index.ts";

/** A damage part that is marked pure takes no modifier, and nothing but a save or immunity lessens it. */
export const pureDamage: Rule<{ immunity: boolean }> = {
  id: "pure-damage",
  options: { immunity: true },
  on: {
    constants(constants) {
      constants.pureDamage = { unstoppable: !this.options.immunity };
    },
  },
};

registerRule(pureDamage, { topic: "dice", books: ["tribute"], position: 19 });
