import { activeEffects } from "../../core/conditions.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { SceneRule } from "./kind.ts";
import { SCENE_LIMITS } from "./limits.ts";

const work = onDemand(() => import("./regeneration-rite-work.ts"));

export const NAME = "GRIT.rule.regeneration-rite.name";

export type Options = Record<"dc" | "successes" | "minutes" | "saveDC" | "dice", number>;

/** Treats a disabled part with Cure Wounds. Each failure can exhaust the patient. */
export const regenerationRite: SceneRule<Options> = {
  id: "regeneration-rite",
  needs: ["scene-checks", "body-parts"],
  options: { dc: 30, successes: 3, minutes: 10, saveDC: 15, dice: 2 },
  limits: { ...SCENE_LIMITS, dice: { min: 0, max: 4 } },
  onHeal(actor, amount) {
    if (activeEffects(actor).some(([, { name }]) => name === NAME)) actor.system.house.riteHealing += amount;
  },
  kind: work.kind,
};
