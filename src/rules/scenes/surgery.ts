import { registerRule, type RuleCommand } from "../../core/index.ts";
import type { RuleKind, SceneRule } from "./kind.ts";
import { OPERATION_LIMITS, type OperationOptions } from "./limits.ts";
import { anesthesia, operation } from "./operation.ts";
import { mend, treated, TREATMENT } from "./treatment.ts";

export const operationCommands = (): Record<string, RuleCommand> => ({ anesthesia: { run: anesthesia } });

function kind(options: OperationOptions): RuleKind {
  return {
    name: "GRIT.rule.surgery.name",
    icon: "scissors",
    ...TREATMENT,
    ...operation(options, {
      skills: ["med", "slt"],
      types: ["piercing"],
      twenty: "all",
      about: treated,
      lacks: (sceneCheck) => (treated(sceneCheck).length ? [] : ["disabled"]),
      complete: mend,
    }),
  };
}

/** Treats a disabled part with tools and skill. Each slip can wound the patient. */
export const surgery: SceneRule<OperationOptions> = {
  id: "surgery",
  needs: ["scene-checks", "body-parts"],
  options: { dc: 20, successes: 3, minutes: 60, saveDC: 15, dice: 1, mishapDC: 20, mishapDice: 4 },
  limits: OPERATION_LIMITS,
  commands: operationCommands,
  kind: kind,
};

registerRule(surgery, { topic: "scenes", books: ["scenes"], position: 56 });
