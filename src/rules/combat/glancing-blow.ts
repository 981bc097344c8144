import type { Rule } from "../../core/extension/rule.ts";

/** An attack that meets AC exactly deals half damage. A critical hit never glances. */
export const glancingBlow: Rule = {
  id: "glancing-blow",
  options: {},
  adjustDamage(damage, attack) {
    if (attack.margin === 0 && !attack.critical) damage.factors.push({ source: this.id, value: 0.5 });
  },
};
