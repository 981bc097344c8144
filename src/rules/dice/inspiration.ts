import {
  hasOption,
  registerRule,
  whole,
  type ActorState,
  type Card,
  type Rule,
  type Values,
} from "../../core/index.ts";

const HOUSE = {
  actor: { inspiration: whole() },
  always: ["inspiration"],
  counters: { inspiration: { refusal: "noInspiration" } },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const id = "inspiration";
const USES = ["save", "attack", "damage"] as const;
type Use = (typeof USES)[number];
type Options = Record<Use | "max" | "faces", number>;

const choiceOf = (use: Use) => `inspire-${use}`;

function isTaken({ choices, test, damage }: Card, use: Use): boolean {
  const fits = { save: test?.kind === "save" || test?.kind === "death", attack: test?.kind === "attack", damage };
  return Boolean(fits[use]) && hasOption(choices, choiceOf(use));
}

function affordable(uses: Partial<Record<Use, boolean>>, actor: ActorState | undefined, costs: Options, card?: Card) {
  const points = actor?.type === "character" ? actor.system.house.inspiration : 0;
  return USES.filter((use) => uses[use] && points >= costs[use] && !(card && isTaken(card, use))).map((use) => ({
    id: choiceOf(use),
  }));
}

/** Points that the DM awards, for a save rolled again or a die on an attack or its damage. */
export const inspirationPoints: Rule<Options> = {
  id,
  value: "points",
  options: { max: 3, faces: 6, save: 1, attack: 1, damage: 1 },
  limits: {
    max: { min: 1, max: 10 },
    faces: [4, 6, 8, 10, 12],
    save: { min: 1, max: 10 },
    attack: { min: 1, max: 10 },
    damage: { min: 1, max: 10 },
  },
  counters({ type }) {
    return type === "character" ? [{ id, icon: "lightbulb", max: this.options.max, awarded: true }] : [];
  },
  useOptions({ actor, test, damage }) {
    return affordable({ attack: test?.kind === "attack", damage: damage && !damage.healing }, actor, this.options);
  },
  on: {
    rolled({ card, result: { face, success }, actor, offers }) {
      const { kind } = card.test ?? {};
      // A save cannot be rerolled once it has been pushed, and no bonus die is offered on a natural 1 or 20.
      const save = (kind === "save" || kind === "death") && success !== true && !hasOption(card.choices, "push");
      const attack = kind === "attack" && face > 1 && face < 20;
      if (!card.blind) offers.push(...affordable({ save, attack }, actor, this.options, card));
    },
    outcome({ outcome: { card, rows }, actor, offers }) {
      const lands = rows.some(({ damage }) => damage?.parts.some(({ pure }) => !pure));
      offers.push(...affordable({ damage: lands && !card.damage?.healing && !card.blind }, actor, this.options, card));
    },
    d20({ d20, card }) {
      if (isTaken(card, "save")) d20.again.push(id);
      if (isTaken(card, "attack")) d20.dice.push({ source: id, count: 1, faces: this.options.faces });
    },
    damageRoll({ card, dice }) {
      if (isTaken(card, "damage")) dice.push({ source: id, count: 1, faces: this.options.faces });
    },
    costs({ card, operations }) {
      for (const use of USES)
        if (isTaken(card, use))
          operations.push({ kind: "counter", source: choiceOf(use), counter: id, by: -this.options[use] });
    },
  },
};

/** The SRD's own: a character has it or not, and spends it for advantage. */
export const srdInspiration: Rule = {
  id,
  value: "srd",
  options: {},
  counters: ({ type }) => (type === "character" ? [{ id, icon: "lightbulb", max: 1, awarded: true }] : []),
  rollOptions: ({ type, system }, { kind }) =>
    type === "character" && system.house.inspiration > 0 && kind !== "luck" ? [{ id: "inspired" }] : [],
  on: {
    d20({ d20, card: { choices } }) {
      if (hasOption(choices, "inspired")) d20.advantage.push(id);
    },
    costs({ card, operations }) {
      if (hasOption(card.choices, "inspired"))
        operations.push({ kind: "counter", source: "inspired", counter: id, by: -1 });
    },
  },
};

/** The DM gives no inspiration of any kind. */
export const noInspiration: Rule = { id, value: "none", options: {} };

registerRule(inspirationPoints, { topic: "dice", books: ["fiberverse"], position: 11, house: HOUSE });
registerRule(noInspiration, { topic: "dice", books: ["tribute"], position: 12 });
registerRule(srdInspiration, { topic: "dice", position: 13 });
