import { registerRule, type Rule } from "../../core/index.ts";

/** A natural 20 on a save suffers nothing, and a natural 1 fails. Death saves keep their own rules. */
export const naturalSaves: Rule = {
  id: "natural-saves",
  options: {},
  on: {
    verdict({ card, result: { face }, verdicts }) {
      if (card.test?.kind === "save" && (face === 1 || face === 20)) verdicts.push(face === 20);
    },
    saved(event) {
      if (event.face === 20) event.sparedBy ??= this.id;
    },
  },
};

registerRule(naturalSaves, { topic: "dice", books: ["orcon"], position: 14 });
