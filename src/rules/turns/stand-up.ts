import {
  basic,
  checkMovement,
  conditionsOf,
  Refusal,
  registerRule,
  speedOf,
  stanceOf,
  text,
  type ActorState,
  type Rule,
} from "../../core/index.ts";
import { onOwnTurn } from "./turn-panel.ts";

const STAND = basic("stand", { activation: "free", self: true, cures: ["prone"] }, "trait");

/** At a speed under the cost it takes all movement, and at 0 it cannot be done. */
function costOf(actor: ActorState, feet: number): number {
  return Math.min(feet, speedOf(actor, "walk", actor.rules ?? []).total);
}

/** Standing up costs a flat 15 feet, and provokes opportunity attacks. */
export const standUp: Rule<{ feet: number }> = {
  id: "stand-up",
  options: { feet: 15 },
  limits: { feet: { min: 5, max: 60 } },
  basics: (actions) => [...actions, STAND],
  on: {
    card({ card, roll: { actor, item }, situation: { game } }) {
      if (item?.id !== STAND.id) return;
      const { name } = actor;
      const feet = costOf(actor, this.options.feet);
      if (!conditionsOf(actor).has("prone")) throw new Refusal("notProne", { name });
      if (!feet) throw new Refusal("cannotStand", { name });
      checkMovement(game && stanceOf(game, actor), actor, feet);
      Object.assign(card, { activation: { type: "free", feet }, provokes: "foes" });
    },
  },
  panels() {
    return onOwnTurn((actor, { left }) => {
      const feet = conditionsOf(actor).has("prone") ? costOf(actor, this.options.feet) : 0;
      const words = { label: text("basic.stand.name"), hint: text("basic.stand.hint", { feet }) };
      return [
        feet > 0 &&
          left >= feet && {
            ...words,
            icon: "person-arrow-up-from-line",
            look: "main",
            roll: { kind: "use", item: STAND.id },
          },
      ];
    });
  },
};

registerRule(standUp, { topic: "turns", books: ["fiberverse"], position: 27 });
