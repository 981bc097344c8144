import type { Rule } from "../../core/extension/rule.ts";

const luck = { id: "luck", icon: "clover", roll: { kind: "luck" } } as const;

/** A bare d20 for what skill has no say in. Higher is better. */
export const luckChecks: Rule = {
  id: "luck-checks",
  options: {},
  actions: () => [luck],
  requests: () => [luck],
};
