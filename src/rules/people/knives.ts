import { registerRule, rowsOf, text, words, type ActorState, type Values } from "../../core/index.ts";
import { missing, overview, ownCharacter, type Personal } from "./overview.ts";

const HOUSE = {
  actor: { knives: rowsOf({ text: words() }) },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const knivesOf = ({ system }: ActorState) => system.house.knives.map((knife) => knife.text).filter(Boolean);

/** Each player writes down what the DM may use to raise the stakes. */
export const knives: Personal<{ least: number }> = {
  id: "knives",
  options: { least: 2 },
  limits: { least: { min: 1, max: 10 } },
  about(actor) {
    const notes = knivesOf(actor);
    return {
      lines: [{ id: "knives", label: text("people.knives"), tags: missing(this.options.least - notes.length), notes }],
    };
  },
  panels() {
    return {
      ...overview(this),
      story: (view) => {
        const actor = ownCharacter(view);
        if (!actor) return [];
        const short = this.options.least - knivesOf(actor).length;
        const rows = { path: "house.knives", add: text("people.addKnife"), fields: [{ path: "text", label: "knife" }] };
        const notes = short > 0 ? [text("people.knivesHint")] : [];
        return [{ id: "knives", label: text("people.knives"), tags: missing(short), notes, rows }];
      },
    };
  },
};

registerRule(knives, { topic: "people", books: ["orcon"], position: 91, house: HOUSE });
