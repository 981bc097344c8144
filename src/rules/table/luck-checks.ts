import { registerRule, type Rule } from "../../core/index.ts";

const luck = { id: "luck", icon: "clover", roll: { kind: "luck" } } as const;

/** A bare d20 for what skill has no say in. Higher is better. */
export const luckChecks: Rule = {
  id: "luck-checks",
  options: {},
  sheetButtons: ({ type }) => (type === "character" ? [luck] : []),
  requests: () => [luck],
};

registerRule(luckChecks, { topic: "table", books: ["orcon"], position: 3 });
