import { registerRule, whole, type Rule, type Values } from "../../core/index.ts";

const HOUSE = {
  actor: { destiny: whole() },
  counters: { destiny: {} },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const SMALLEST = 4;

/** A level's hit die never stays a 1. Any other roll may be rerolled a size down, or as it is for a Destiny Point. */
export const hitDieRerolls: Rule<{ upTo: number }> = {
  id: "hit-die-rerolls",
  options: { upTo: 1 },
  limits: { upTo: { min: 1, max: SMALLEST - 1 } },
  on: {
    levelDie({ faces, value, rerolls }) {
      if (value <= this.options.upTo) return void rerolls.push({ id: "low", faces, forced: true });
      if (faces > SMALLEST) rerolls.push({ id: "smaller", faces: Math.max(Math.min(faces - 2, 12), SMALLEST) });
      rerolls.push({ id: "destiny", faces, costs: "destiny" });
    },
  },
  counters: (actor) => (actor.type === "character" ? [{ id: "destiny", icon: "star" }] : []),
};

registerRule(hitDieRerolls, { topic: "characters", books: ["fiberverse"], position: 51, house: HOUSE });
