import { isDying, registerRule, type Rule } from "../../core/index.ts";

/** The death save opens the turn, so that one who gets up can still play it. */
export const deathSaveFirst: Rule<{ automatic: boolean }> = {
  id: "death-save-first",
  options: { automatic: false },
  on: {
    turnStart({ draft, actor }) {
      if (actor.type === "character" && isDying(actor))
        draft.ask(actor, { kind: "death" }, { automatic: this.options.automatic });
    },
  },
};

registerRule(deathSaveFirst, { topic: "dying", books: ["fiberverse"], position: 43 });
