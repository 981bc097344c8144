import type { SceneRule } from "./kind.ts";
import { operation, OPERATION_LIMITS, operationCommands, type OperationOptions } from "./operation.ts";
import { mend, treated, TREATMENT } from "./treatment.ts";

/** Treats a disabled part with tools and skill. Each slip can wound the patient. */
export const surgery: SceneRule<OperationOptions> = {
  id: "surgery",
  needs: ["scene-checks", "body-parts"],
  options: { dc: 20, successes: 3, minutes: 60, saveDC: 15, dice: 1, mishapDC: 20, mishapDice: 4 },
  limits: OPERATION_LIMITS,
  commands: operationCommands,
  kind() {
    return {
      id: this.id,
      name: "GRIT.rule.surgery.name",
      icon: "scissors",
      ...TREATMENT,
      ...operation(this.options, {
        skills: ["med", "slt"],
        types: ["piercing"],
        twenty: "all",
        about: treated,
        lacks: (sitting) => (treated(sitting).length ? [] : ["disabled"]),
        complete: mend,
      }),
    };
  },
};
