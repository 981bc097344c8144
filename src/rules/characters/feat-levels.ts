import type { Rule } from "../../core/extension/rule.ts";

/** Each ability increase that a class gives may be a feat instead. `barred` names feats, with commas between. */
export const featLevels: Rule<{ barred: string }> = {
  id: "feat-levels",
  options: { barred: "Lucky" },
  feats(terms) {
    terms.forIncrease = true;
    terms.barred.push(...this.options.barred.split(",").map((name) => name.trim().toLowerCase()));
  },
};
