import type { Card } from "../../core/cards/card.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { Rule } from "../../core/extension/rule.ts";

const id = "inspiration";
const USES = ["save", "attack", "damage"] as const;
type Use = (typeof USES)[number];
type Options = Record<Use | "max" | "faces", number>;

const choiceOf = (use: Use) => `inspire-${use}`;

function isTaken({ choices, test, damage }: Card, use: Use): boolean {
  const fits = { save: test?.kind === "save" || test?.kind === "death", attack: test?.kind === "attack", damage };
  return Boolean(fits[use]) && choices.includes(choiceOf(use));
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
  offers(card, { face, success }, actor) {
    const { kind } = card.test ?? {};
    // The reroll comes before a push, and no die saves a 1 or betters a 20.
    const save = (kind === "save" || kind === "death") && success !== true && !card.choices.includes("push");
    const attack = kind === "attack" && face > 1 && face < 20;
    return card.blind ? [] : affordable({ save, attack }, actor, this.options, card);
  },
  laterOffers({ card, rows }, actor) {
    const lands = rows.some(({ damage }) => damage?.parts.some(({ pure }) => !pure));
    return affordable({ damage: lands && !card.damage?.healing && !card.blind }, actor, this.options, card);
  },
  adjustD20(d20, card) {
    if (isTaken(card, "save")) d20.again.push(id);
    if (isTaken(card, "attack")) d20.dice.push({ source: id, count: 1, faces: this.options.faces });
  },
  damageDice(card) {
    return isTaken(card, "damage") ? [{ source: id, count: 1, faces: this.options.faces }] : [];
  },
  costs(card) {
    const taken = USES.filter((use) => isTaken(card, use));
    return taken.map((use) => ({ kind: "counter", source: choiceOf(use), counter: id, by: -this.options[use] }));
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
  adjustD20(d20, { choices }) {
    if (choices.includes("inspired")) d20.advantage.push(id);
  },
  costs: ({ choices }) =>
    choices.includes("inspired") ? [{ kind: "counter", source: "inspired", counter: id, by: -1 }] : [],
};

/** The DM gives no inspiration of any kind. */
export const noInspiration: Rule = { id, value: "none", options: {} };
