import { canAct } from "../../core/conditions.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { Refusal, text } from "../../core/text.ts";
import { bestInsight } from "./contestants.ts";
import { nextDC, penaltiesOf, type Options } from "./drunkenness.ts";
import { addDeeds, addSave, dcOf, deedsOf, isPoisonProof, isSubstance, type Indulgence } from "./indulgence.ts";

const work = onDemand(() => import("./alcohol-work.ts"));
const contest = onDemand(() => import("./drinking-contest.ts"));

function drinking(options: Options): Indulgence {
  return {
    dc: (actor, item) =>
      item.system.house.drinkStrength && !isPoisonProof(actor) ? nextDC(actor, options) : undefined,
    take: (draft, actor, item) => work.drink(draft, actor, item.system.house.drinkStrength, options),
    fail: (draft, actor, item, missedBy) => work.succumb(draft, actor, missedBy, item.img, options),
  };
}

/** Each drink is a harder Constitution save, and each failure a stage of drunkenness. */
export const alcohol: Rule<Options> = {
  id: "alcohol",
  options: { dc: 5, soberMinutes: 60, passOutMargin: 5 },
  limits: { dc: { min: 1, max: 30 }, soberMinutes: { min: 1, max: 1440 }, passOutMargin: { min: 1, max: 20 } },

  bonuses: penaltiesOf,
  prepareRoll(roll) {
    if (roll.test && roll.request.deed?.id === "drink") roll.test.dc = nextDC(roll.actor, this.options);
    addSave(roll, this, dcOf(roll, drinking(this.options)));
  },
  finishCard(card, roll, { game }) {
    // A rival's Insight is on the rival's sheet.
    if (game && card.test && card.deed?.id === "contest-bluff")
      Object.assign(card.test, { dc: card.test.dc ?? bestInsight(game, roll.actor.uuid), secret: true });
    const dc = dcOf(roll, drinking(this.options));
    const drinks = dc !== undefined || card.deed?.id === "drink";
    if (drinks && !canAct(roll.actor)) throw new Refusal("cannotDrink", { name: roll.actor.name });
    // The deed must know how far the save fell short.
    if (card.deed?.id === "drink") card.deed = { id: "drink", args: { ...card.deed.args, dc: card.test?.dc } };
    addDeeds(card, roll, this, dc);
  },
  deeds() {
    const { options } = this;
    return {
      ...deedsOf(this, drinking(options)),
      "contest-bluff": contest.bluff,
      drink: (...done) => work.drinkRound(...done, options),
    };
  },
  onRest({ system: { house } }, kind) {
    if (kind !== "short") house.drinks = 0;
  },
  onDowntime(draft) {
    for (const { system } of draft.party()) system.house.drinks = 0;
  },
  commands: () => ({
    "contest-start": { dm: true, run: contest.start },
    "contest-yield": { run: contest.giveIn },
    "contest-end": { dm: true, run: contest.end },
  }),
  panels() {
    return {
      health: (view) => work.drinkPanels(view, this.options),
      screen: (view) => (view.game.world.house.contestants.length ? contest.contestPanels(view, this.options) : []),
      table: contest.startPanels,
      item: ({ item }) =>
        isSubstance(item)
          ? [
              {
                id: "drink",
                label: text("rule.alcohol.name"),
                stored: [{ path: "house.drinkStrength", label: "drinkStrength" }],
              },
            ]
          : [],
    };
  },
};
