import type { Rule } from "../../core/extension/rule.ts";

/** A natural 20 on a save suffers nothing, and a natural 1 fails. Death saves keep their own rules. */
export const naturalSaves: Rule = {
  id: "natural-saves",
  options: {},
  decides: ({ test }, { face }) => (test?.kind === "save" && (face === 1 || face === 20) ? face === 20 : undefined),
  spares: (face) => face === 20,
};
