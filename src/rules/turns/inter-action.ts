import {
  choiceId,
  pickedValue,
  registerRule,
  SKILLS,
  stanceOf,
  text,
  warn,
  type Card,
  type Rule,
} from "../../core/index.ts";
import { onOwnTurn } from "./turn-panel.ts";

const id = "inter-action";
const COSTS = ["free", "bonus", "action"];

function costOf(card: Card, success: boolean | undefined): string {
  return (success !== false && COSTS.find((cost) => cost === pickedValue(card.choices, "takes"))) || "free";
}

/** One skill check a turn. A failure is free, and the DM sets the cost of a success. */
export const interAction: Rule = {
  id,
  options: {},
  on: {
    card({ card, roll: { actor, request }, situation: { game } }) {
      const plain = request.kind === "check" && (request.skill ?? request.tool) && !request.consequence;
      const stance = plain && game ? stanceOf(game, actor) : undefined;
      if (!stance?.own) return;
      card.activation = { type: "free", mark: id };
      if (stance.spent.marks.includes(id)) warn(card, text("warning.interAction"));
    },
    outcome({ outcome: { card, success }, offers }) {
      if (card.activation?.mark !== id || success === false) return;
      const now = costOf(card, success);
      for (const cost of COSTS)
        if (cost !== now)
          offers.push({
            id: choiceId({ kind: "pick", option: "takes", value: cost }),
            label: text(`interAction.${cost}`),
            dm: true,
          });
    },
    results({ outcome: { card, success }, operations }) {
      if (card.activation?.mark === id)
        operations.push({ kind: "consequence", id, args: { takes: costOf(card, success) } });
    },
  },
  consequences: () => ({
    [id](draft, _roller, { takes }) {
      const cost = COSTS.find((known) => known === takes) ?? "free";
      draft.say(text("interAction.took", { cost: `GRIT.activation.${cost}` }));
      return { takes: cost };
    },
  }),
  panels() {
    const choices = Object.keys(SKILLS).map((skill) => ({ id: skill, label: text(`skill.${skill}`) }));
    const form = [{ name: "skill", label: text("field.skill"), kind: "choice" as const, choices }];
    const words = { label: text("rule.inter-action.name"), hint: text("rule.inter-action.hint") };
    return onOwnTurn((_actor, { spent }) => [
      !spent.marks.includes(id) && { ...words, icon: "hand", roll: { kind: "check" }, form },
    ]);
  },
};

registerRule(interAction, { topic: "turns", books: ["fiberverse"], position: 25 });
