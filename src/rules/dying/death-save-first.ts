import { isDying } from "../../core/creature/dying.ts";
import type { Rule } from "../../core/extension/rule.ts";

/** The death save opens the turn, so that one who gets up can still play it. */
export const deathSaveFirst: Rule<{ automatic: boolean }> = {
  id: "death-save-first",
  options: { automatic: false },
  onTurnStart(actor) {
    if (actor.type !== "character" || !isDying(actor)) return undefined;
    return { roll: { kind: "death" }, automatic: this.options.automatic };
  },
};
