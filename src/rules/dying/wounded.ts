import { DEATH_SAVES, flag, registerRule, whole, type Rule, type Values } from "../../core/index.ts";

const HOUSE = {
  actor: {
    wounded: whole(0, 0, 3),
    /** Whether the creature has dropped to 0 hit points since its wounds were last cleared. */
    fallen: flag(),
  },
  always: ["wounded"],
  counters: { wounded: {} },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

/** Each fall to 0 hit points after the first adds a level, and death saves start with that many failures. */
export const wounded: Rule<{ clearedBy: string }> = {
  id: "wounded",
  options: { clearedBy: "long" },
  limits: { clearedBy: ["long", "full"] },
  on: {
    down(event) {
      const { house, attributes } = event.actor.system;
      // A stable character who is hurt is dying again, but has not fallen again.
      if (!attributes.death.stable) {
        // A level that the DM has set by hand stands for an earlier fall.
        if (house.fallen || house.wounded > 0) house.wounded = Math.min(house.wounded + 1, DEATH_SAVES);
        house.fallen = true;
      }
      event.failures += house.wounded;
    },
    rested({
      actor: {
        system: { house },
      },
      kind,
    }) {
      if (kind === "full" || kind === this.options.clearedBy) Object.assign(house, { wounded: 0, fallen: false });
    },
  },
  counters: (actor) => (actor.type === "character" ? [{ id: "wounded", icon: "heart-crack", max: DEATH_SAVES }] : []),
};

registerRule(wounded, { topic: "dying", books: ["fiberverse"], position: 42, house: HOUSE });
