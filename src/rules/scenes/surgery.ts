import { onDemand } from "../../core/on-demand.ts";
import type { RuleCommand } from "../../core/rule-commands.ts";
import type { SceneRule } from "./kind.ts";
import { OPERATION_LIMITS, type OperationOptions } from "./limits.ts";

const work = onDemand(() => import("./surgery-work.ts"));
const operations = onDemand(() => import("./operation.ts"));

export const operationCommands = (): Record<string, RuleCommand> => ({ anesthesia: { run: operations.anesthesia } });

/** Treats a disabled part with tools and skill. Each slip can wound the patient. */
export const surgery: SceneRule<OperationOptions> = {
  id: "surgery",
  needs: ["scene-checks", "body-parts"],
  options: { dc: 20, successes: 3, minutes: 60, saveDC: 15, dice: 1, mishapDC: 20, mishapDice: 4 },
  limits: OPERATION_LIMITS,
  commands: operationCommands,
  kind: work.kind,
};
