import {
  has,
  hasMoved,
  hasOption,
  meleeAttacks,
  Refusal,
  registerRule,
  stanceOf,
  text,
  type Rule,
} from "../../core/index.ts";
import { onOwnTurn } from "./turn-panel.ts";

const id = "reaction-attack";

/** One who has not moved on their turn can spend their reaction on a melee attack at disadvantage. */
export const reactionAttack: Rule = {
  id,
  options: {},
  on: {
    prepare({ test, choices }) {
      if (hasOption(choices, id)) test?.disadvantage.push(id);
    },
    card({ card, roll: { actor, choices }, situation: { game } }) {
      if (!hasOption(choices, id)) return;
      const { name } = actor;
      const stance = game && stanceOf(game, actor);
      if (!card.melee || !card.activation) throw new Refusal("notMelee");
      if (!stance?.own) throw new Refusal("notYourTurn", { name });
      if (hasMoved(stance)) throw new Refusal("hasMoved", { name });
      card.activation.type = "reaction";
    },
  },
  panels: () =>
    onOwnTurn((actor, stance) => {
      const choices = meleeAttacks(actor).map(({ item, name }) => ({ id: item, label: name }));
      const [first, second] = choices;
      if (!first || hasMoved(stance) || stance.spent.reaction || has(actor, "noReactions")) return [];
      const form = second && [{ name: "item", label: text("tag.weapon"), kind: "choice" as const, choices }];
      const roll = { kind: "use" as const, item: first.id, choices: [id] };
      return [
        {
          label: text("rule.reaction-attack.name"),
          hint: text("rule.reaction-attack.hint"),
          icon: "reply",
          roll,
          form,
        },
      ];
    }),
};

registerRule(reactionAttack, { topic: "turns", books: ["fiberverse"], position: 21 });
