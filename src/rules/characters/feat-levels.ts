import { registerRule, type Rule } from "../../core/index.ts";

/** Each ability increase that a class gives may be a feat instead. `barred` names feats, with commas between. */
export const featLevels: Rule<{ barred: string }> = {
  id: "feat-levels",
  options: { barred: "Lucky" },
  on: {
    constants({ feats }) {
      feats.forIncrease = true;
      feats.barred.push(...this.options.barred.split(",").map((name) => name.trim().toLowerCase()));
    },
  },
};

registerRule(featLevels, { topic: "characters", books: ["orcon"], position: 49 });
