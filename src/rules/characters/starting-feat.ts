import { registerRule, type Rule } from "../../core/index.ts";

/** A new character takes a free feat. */
export const startingFeat: Rule<{ count: number }> = {
  id: "starting-feat",
  options: { count: 1 },
  limits: { count: { min: 1, max: 3 } },
  on: {
    constants({ feats }) {
      feats.atCreation += this.options.count;
    },
  },
};

registerRule(startingFeat, { topic: "characters", books: ["orcon"], position: 50 });
