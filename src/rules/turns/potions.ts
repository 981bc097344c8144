import { hasOption, Refusal, registerRule, stanceOf, sum, type Prepared, type Rule } from "../../core/index.ts";
import { isPotion } from "../treasure/potion.ts";
import { BY_MOVEMENT } from "./movement-tasks.ts";

const id = "potions";
const OIL = /\boil of\b/i;
const QUICK = "quick-drink";

const isDrunk = ({ item, usage }: Prepared) =>
  item !== undefined &&
  isPotion(item) &&
  !OIL.test(item.name) &&
  usage?.action.activation === "action" &&
  usage.action.kind !== "attack";
const heals = (roll: Prepared) => isDrunk(roll) && roll.usage?.action.kind === "healing";
const isQuick = ({ choices, usage }: Prepared) =>
  hasOption(choices, QUICK) || hasOption(choices, BY_MOVEMENT) || usage?.request.activation === "bonus";

/** A healing potion is rolled as a bonus action, and heals its maximum as an action. Others take an action. */
export const actionMaximum: Rule = {
  id,
  value: "action-maximum",
  options: {},
  useOptions: (roll, { game }) =>
    heals(roll) ? [{ id: QUICK, pressing: stanceOf(game, roll.actor) !== undefined }] : [],
  on: {
    prepare(roll) {
      if (!heals(roll)) return;
      roll.minor = true;
      for (const part of isQuick(roll) ? [] : (roll.damage?.parts ?? [])) {
        const value = sum(part.dice.map(({ count, faces }) => (count > 0 ? count * faces : count)));
        Object.assign(part, {
          dice: [],
          modifiers: [{ source: "potionMaximum", value, ofFormula: true }, ...part.modifiers],
        });
      }
    },
    card({ card: { activation }, roll }) {
      if (activation && heals(roll) && isQuick(roll)) activation.type = "bonus";
    },
  },
};

/** Drinking a potion is a bonus action. Feeding one to another is an action, within 5 feet. */
export const bonusDrink: Rule<{ reach: number }> = {
  id,
  value: "bonus-drink",
  options: { reach: 5 },
  limits: { reach: { min: 5, max: 30 } },
  on: {
    prepare(roll) {
      if (isDrunk(roll)) roll.minor = true;
    },
    card({ card: { activation, targets }, roll, situation: { aims = [] } }) {
      if (!activation || !isDrunk(roll)) return;
      const fed = aims.filter(
        ({ actor: { uuid } }) => uuid !== roll.actor.uuid && targets.some((one) => one.uuid === uuid),
      );
      if (fed.length && hasOption(roll.choices, BY_MOVEMENT)) throw new Refusal("noTask");
      if (fed.some(({ distance = 0 }) => distance > this.options.reach))
        throw new Refusal("tooFarToFeed", { feet: this.options.reach });
      if (!fed.length && activation.type === "action") activation.type = "bonus";
    },
  },
};

registerRule(actionMaximum, { topic: "turns", books: ["orcon"], position: 28 });
registerRule(bonusDrink, { topic: "turns", books: ["fiberverse", "tribute"], position: 29 });
