import {
  draw,
  drawingFrom,
  drawnOffers,
  registerRule,
  text,
  type Events,
  type Outcome,
  type Rule,
} from "../../core/index.ts";

const id = "fumbles";

/** A 1 that was pushed is a 10, and one that the DM has ruled a hit is no fumble. */
export function isFumble({ card, test, success }: Outcome): boolean {
  return card.test?.kind === "attack" && test?.face === 1 && success !== true;
}

function fumbling({ outcome, operations }: Events["results"]): void {
  if (isFumble(outcome)) operations.push({ kind: "consequence", id: "fumble" });
}

/** A natural 1 on an attack draws from a d100 table. */
export const fumbleTable: Rule<{ table: string }> = {
  id,
  value: "table",
  options: { table: "" },
  on: {
    results: fumbling,
    outcome({ outcome, offers }) {
      offers.push(...drawnOffers(outcome.card, "fumble"));
    },
  },
  consequences() {
    return { fumble: drawingFrom(this.options.table, "Fumbles") };
  },
};

/** A natural 1 on an attack brings a luck check: the higher, the milder. */
export const fumbleLuck: Rule<{ serious: number; minor: number; harmless: number }> = {
  id,
  value: "luck",
  options: { serious: 2, minor: 8, harmless: 15 },
  limits: { serious: { min: 1, max: 20 }, minor: { min: 1, max: 20 }, harmless: { min: 1, max: 20 } },
  on: {
    results: fumbling,
  },
  consequences() {
    return {
      fumble: (draft, _roller, _args, { dice }) => {
        const [face = 0] = draw(dice, "luck", 1, 20);
        const severity = (["harmless", "minor", "serious"] as const).find((from) => face >= this.options[from]);
        draft.say(text(`event.fumble.${severity ?? "disaster"}`, { face }));
      },
    };
  },
};

registerRule(fumbleTable, { topic: "dice", books: ["fiberverse"], position: 9 });
registerRule(fumbleLuck, { topic: "dice", books: ["orcon"], position: 10 });
