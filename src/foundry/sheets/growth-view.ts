import { levelOf } from "../../core/creature/abilities.ts";
import { earnedSubclass, progressOf } from "../../core/builder/progress.ts";
import { ORIGIN_TYPES } from "../../core/model/config.ts";
import type { ActorState } from "../../core/model/state.ts";
import { rules } from "../world/settings.ts";

/** The line of a character's banner that has its origins, its experience and the ways into the builder. */
export function growthView(actor: ActorState, isEditable: boolean) {
  const { by, next, due } = progressOf(actor, rules());
  const classed = actor.items.some(({ type }) => type === "class");
  return {
    origins: ORIGIN_TYPES.flatMap((type) => actor.items.filter((item) => item.type === type)),
    experience: by === "experience" && { value: actor.system.details.xp, next: next?.toLocaleString(game.i18n.lang) },
    canBuild: isEditable && !classed,
    canRise: isEditable && classed && next !== undefined,
    canFall: isEditable && classed && levelOf(actor) > 1,
    canGrant: isEditable && classed && by === "dm" && game.user.isGM,
    canChange: isEditable && earnedSubclass(actor, rules()) !== undefined,
    due,
  };
}
