import { DEATH_SAVES } from "../../core/creature/dying.ts";
import type { Rule } from "../../core/extension/rule.ts";

/** Each fall to 0 hit points after the first adds a level, and death saves start with that many failures. */
export const wounded: Rule<{ clearedBy: string }> = {
  id: "wounded",
  options: { clearedBy: "long" },
  limits: { clearedBy: ["long", "full"] },
  onFall({ system: { house, attributes } }) {
    // A stable character who is hurt is dying again, but has not fallen again.
    if (attributes.death.stable) return house.wounded;
    // A level that the DM has set by hand stands for an earlier fall.
    if (house.fallen || house.wounded > 0) house.wounded = Math.min(house.wounded + 1, DEATH_SAVES);
    house.fallen = true;
    return house.wounded;
  },
  onRest({ system: { house } }, kind) {
    if (kind === "full" || kind === this.options.clearedBy) Object.assign(house, { wounded: 0, fallen: false });
  },
  counters: (actor) => (actor.type === "character" ? [{ id: "wounded", icon: "heart-crack", max: DEATH_SAVES }] : []),
};
