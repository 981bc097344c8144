import type { Rule } from "../../core/extension/rule.ts";

/** An attack that beats AC by 10 adds one more roll of its own dice, on top of a critical hit. */
export const crushingBlow: Rule<{ margin: number }> = {
  id: "crushing-blow",
  options: { margin: 10 },
  limits: { margin: { min: 1, max: 30 } },
  adjustDamage(damage, attack) {
    if (attack.margin >= this.options.margin) damage.extraRolls.push(this.id);
  },
};
