import * as v from "valibot";
import {
  about,
  addEffect,
  canAct,
  choice,
  flag,
  idFrom,
  present,
  Refusal,
  registerRule,
  rowsOf,
  SECONDS,
  text,
  whole,
  withArgs,
  words,
  type ActorState,
  type Draft,
  type Panel,
  type Rolled,
  type Rule,
  type Values,
  type View,
} from "../../core/index.ts";
import { bestInsight } from "./contestants.ts";
import {
  bluff,
  contestPanels,
  countDrink,
  drinkRoll,
  end,
  giveIn,
  start,
  startPanels,
  Strength,
} from "./drinking-contest.ts";
import { nextDC, penaltiesOf, stageName, stageOf, STAGES, type Options } from "./drunkenness.ts";
import {
  addConsequences,
  addSave,
  consequencesOf,
  dcOf,
  isPoisonProof,
  isSubstance,
  marker,
  type Indulgence,
} from "./indulgence.ts";

const HOUSE = {
  actor: {
    /** What the drinks since the last long rest have added to the next one's DC. */
    drinks: whole(),
  },
  item: {
    /** How much one drink of it raises the DC. 0 is not alcohol. */
    drinkStrength: whole(0, 0, 20),
  },
  world: {
    contestants: rowsOf({
      id: words(),
      name: words(),
      drinks: whole(),
      yielded: flag(),
      front: choice(["none", "held", "broke"]),
    }),
    contestStrength: whole(1, 1, 20),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
  interface ItemHouse extends Values<typeof HOUSE.item> {}
  interface WorldHouse extends Values<typeof HOUSE.world> {}
}

function drinking(options: Options): Indulgence {
  return {
    dc: (actor, item) =>
      item.system.house.drinkStrength && !isPoisonProof(actor) ? nextDC(actor, options) : undefined,
    take: (draft, actor, item) => drink(draft, actor, item.system.house.drinkStrength, options),
    fail: (draft, actor, item, missedBy) => succumb(draft, actor, missedBy, item.img, options),
  };
}

const PASSED_OUT = idFrom("drunk.passedOut");

function soberIn(draft: Draft, steps: number, { soberMinutes }: Options) {
  return { time: present(draft) + steps * soberMinutes * SECONDS.minute, rest: "long" as const };
}

function setStage(draft: Draft, actor: ActorState, stage: number, img: string, options: Options): void {
  for (const [index, { id, name }] of STAGES.slice(0, stage).entries())
    actor.effects[id] = marker(actor, name, actor.effects[id]?.img ?? img, soberIn(draft, stage - index, options));
}

/** Any drink starts the wait for sobering anew. */
function swallow(draft: Draft, actor: ActorState, strength: number, options: Options): void {
  actor.system.house.drinks += strength;
  setStage(draft, actor, stageOf(actor), "", options);
}

function succumb(draft: Draft, actor: ActorState, missedBy: number, img: string, options: Options): void {
  const stage = Math.min(stageOf(actor) + 1, STAGES.length);
  setStage(draft, actor, stage, img, options);
  draft.say(about(actor.uuid, text("drunk.now", { stage: stageName(actor) })));
  if (stage < STAGES.length || missedBy < options.passOutMargin) return;
  const out = marker(actor, "GRIT.drunk.passedOut", img, soberIn(draft, 1, options));
  draft.say(...addEffect(draft, actor, PASSED_OUT, { ...out, conditions: ["unconscious"] }));
}

function drink(draft: Draft, actor: ActorState, strength: number, options: Options): void {
  swallow(draft, actor, strength, options);
  countDrink(draft, actor);
}

function drinkPanels({ game, actor }: View, options: Options): Panel[] {
  if (!actor) return [];
  const button = {
    label: text("drunk.drink", { dc: nextDC(actor, options) }),
    icon: "beer-mug-empty",
    roll: drinkRoll(1),
  };
  return [
    {
      id: "alcohol",
      label: text("rule.alcohol.name"),
      tags: [{ label: stageName(actor), look: stageOf(actor) > 1 ? "failure" : undefined }],
      buttons: game.sender.owns(actor.uuid) && canAct(actor) ? [button] : [],
    },
  ];
}

const drinkRound = withArgs(
  { strength: Strength, dc: v.number() },
  (draft, roller: string, { strength, dc }, roll: Rolled, options: Options) => {
    const actor = draft.actor(roller);
    drink(draft, actor, strength, options);
    if (roll.success === false && !isPoisonProof(actor)) succumb(draft, actor, dc - roll.total, "", options);
  },
);

/** Each drink is a harder Constitution save, and each failure a stage of drunkenness. */
export const alcohol: Rule<Options> = {
  id: "alcohol",
  options: { dc: 5, soberMinutes: 60, passOutMargin: 5 },
  limits: { dc: { min: 1, max: 30 }, soberMinutes: { min: 1, max: 1440 }, passOutMargin: { min: 1, max: 20 } },

  bonuses: penaltiesOf,
  on: {
    prepare(roll) {
      if (roll.test && roll.request.consequence?.id === "drink") roll.test.dc = nextDC(roll.actor, this.options);
      addSave(roll, this, dcOf(roll, drinking(this.options)));
    },
    card({ card, roll, situation: { game } }) {
      // The DC is secret, since it would give away a number on a rival's sheet.
      if (game && card.test && card.consequence?.id === "contest-bluff")
        Object.assign(card.test, { dc: card.test.dc ?? bestInsight(game, roll.actor.uuid), secret: true });
      const dc = dcOf(roll, drinking(this.options));
      const drinks = dc !== undefined || card.consequence?.id === "drink";
      if (drinks && !canAct(roll.actor)) throw new Refusal("cannotDrink", { name: roll.actor.name });
      // The consequence must know how far the save fell short.
      if (card.consequence?.id === "drink")
        card.consequence = { id: "drink", args: { ...card.consequence.args, dc: card.test?.dc } };
      addConsequences(card, roll, this, dc);
    },
    rested({
      actor: {
        system: { house },
      },
      kind,
    }) {
      if (kind !== "short") house.drinks = 0;
    },
    downtime({ draft }) {
      for (const { system } of draft.party()) system.house.drinks = 0;
    },
  },
  consequences() {
    const { options } = this;
    return {
      ...consequencesOf(this, drinking(options)),
      "contest-bluff": bluff,
      drink: (...done) => drinkRound(...done, options),
    };
  },
  commands: () => ({
    "contest-start": { dm: true, run: start },
    "contest-yield": { run: giveIn },
    "contest-end": { dm: true, run: end },
  }),
  panels() {
    return {
      health: (view) => drinkPanels(view, this.options),
      screen: (view) => (view.game.world.house.contestants.length ? contestPanels(view, this.options) : []),
      table: startPanels,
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

registerRule(alcohol, { topic: "vice", books: ["fiberverse"], position: 72, house: HOUSE });
