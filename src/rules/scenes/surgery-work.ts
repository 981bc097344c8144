import type { RuleKind } from "./kind.ts";
import type { OperationOptions } from "./limits.ts";
import { operation } from "./operation.ts";
import { mend, treated, TREATMENT } from "./treatment.ts";

export function kind(options: OperationOptions): RuleKind {
  return {
    name: "GRIT.rule.surgery.name",
    icon: "scissors",
    ...TREATMENT,
    ...operation(options, {
      skills: ["med", "slt"],
      types: ["piercing"],
      twenty: "all",
      about: treated,
      lacks: (sitting) => (treated(sitting).length ? [] : ["disabled"]),
      complete: mend,
    }),
  };
}
