import type { Rule } from "../../core/extension/rule.ts";

/** A new character takes a free feat. */
export const startingFeat: Rule<{ count: number }> = {
  id: "starting-feat",
  options: { count: 1 },
  limits: { count: { min: 1, max: 3 } },
  feats(terms) {
    terms.atCreation += this.options.count;
  },
};
