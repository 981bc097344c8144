import {
  basic,
  checkMovement,
  hasOption,
  Refusal,
  registerRule,
  stanceOf,
  text,
  type Prepared,
  type Rule,
} from "../../core/index.ts";
import { onOwnTurn } from "./turn-panel.ts";

export const BY_MOVEMENT = "by-movement";
const TASK = basic("task", { activation: "free" }, "trait");

/** Whether movement can pay for this: the basic task, or anything that another rule has marked as `minor`. */
const isTask = ({ item, minor }: Prepared) => item?.id === TASK.id || minor === true;

/** Movement pays for a minor task, and never for an attack. */
export const movementTasks: Rule<{ feet: number }> = {
  id: "movement-tasks",
  options: { feet: 15 },
  limits: { feet: { min: 5, max: 60 } },
  basics: (actions) => [...actions, TASK],
  useOptions(roll, { game }) {
    const { feet } = this.options;
    const stance = roll.minor ? stanceOf(game, roll.actor) : undefined;
    return stance?.own && stance.left >= feet
      ? [{ id: BY_MOVEMENT, label: text("option.by-movement.label", { feet }), prompts: stance.spent.bonus > 0 }]
      : [];
  },
  on: {
    card({ card, roll, situation: { game } }) {
      if (!hasOption(roll.choices, BY_MOVEMENT) && roll.item?.id !== TASK.id) return;
      if (!isTask(roll) || !card.activation) throw new Refusal("noTask");
      checkMovement(game && stanceOf(game, roll.actor), roll.actor, this.options.feet);
      card.activation.feet = this.options.feet;
    },
  },
  panels() {
    const { feet } = this.options;
    const form = [{ name: "about", label: text("task.what"), kind: "text" as const, wide: true }];
    const roll = { kind: "use" as const, item: TASK.id, title: "task.title" };
    const button = {
      label: text("basic.task.name"),
      hint: text("task.hint", { feet }),
      icon: "shoe-prints",
      roll,
      form,
    };
    return onOwnTurn((_actor, { left }) => [left >= feet && button]);
  },
};

registerRule(movementTasks, { topic: "turns", books: ["fiberverse"], position: 22 });
