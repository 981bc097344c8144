import * as v from "valibot";
import { canAct } from "../../core/conditions.ts";
import type { Draft } from "../../core/draft.ts";
import type { ActorState } from "../../core/model.ts";
import type { Panel, View } from "../../core/panel.ts";
import { taking } from "../../core/rule-commands.ts";
import type { Rule } from "../../core/rule.ts";
import { Refusal, text } from "../../core/text.ts";
import {
  bluff,
  CONTEST_COMMANDS,
  contestPanels,
  countDrink,
  drinkRoll,
  startPanels,
  Strength,
} from "./drinking-contest.ts";
import { nextDC, penaltiesOf, stageName, stageOf, succumb, swallow, type Options } from "./drunkenness.ts";
import { addDeeds, addSave, dcOf, deedsOf, isPoisonProof, type Indulgence } from "./indulgence.ts";

function drink(draft: Draft, actor: ActorState, strength: number, options: Options): void {
  swallow(draft, actor, strength, options);
  countDrink(draft, actor);
}

function drinking(options: Options): Indulgence {
  return {
    dc: (actor, item) =>
      item.system.house.drinkStrength && !isPoisonProof(actor) ? nextDC(actor, options) : undefined,
    take: (draft, actor, item) => drink(draft, actor, item.system.house.drinkStrength, options),
    fail: (draft, actor, item, missedBy) => succumb(draft, actor, missedBy, item.img, options),
  };
}

function drinkPanels({ game, actor }: View, options: Options): Panel[] {
  if (!actor) return [];
  const act = {
    label: text("drunk.drink", { dc: nextDC(actor, options) }),
    icon: "beer-mug-empty",
    roll: drinkRoll(1),
  };
  return [
    {
      id: "alcohol",
      label: text("rule.alcohol.name"),
      tags: [{ label: stageName(actor), look: stageOf(actor) > 1 ? "failure" : undefined }],
      acts: game.sender.owns(actor.uuid) && canAct(actor) ? [act] : [],
    },
  ];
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
  finishCard(card, roll) {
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
      "contest-bluff": bluff,
      drink: taking({ strength: Strength, dc: v.number() }, (draft, roller: string, { strength, dc }, roll) => {
        const actor = draft.actor(roller);
        drink(draft, actor, strength, options);
        if (roll.success === false && !isPoisonProof(actor)) succumb(draft, actor, dc - roll.total, "", options);
      }),
    };
  },
  onRest({ system: { house } }, kind) {
    if (kind !== "short") house.drinks = 0;
  },
  onDowntime(draft) {
    for (const { system } of draft.party()) system.house.drinks = 0;
  },
  commands: () => CONTEST_COMMANDS,
  panels() {
    return {
      health: (view) => drinkPanels(view, this.options),
      screen: (view) => contestPanels(view, this.options),
      table: startPanels,
      item: ({ item }) =>
        item?.type === "consumable" && !item.system.ammunition && !item.system.magical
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
