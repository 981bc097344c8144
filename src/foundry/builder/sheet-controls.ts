import { levelOf } from "../../core/abilities.ts";
import { nextMilestone, progressOf } from "../../core/builder/progress.ts";
import { ORIGIN_TYPES } from "../../core/config.ts";
import type { ActorState } from "../../core/model.ts";
import { actionsOf } from "../apps/controls.ts";
import { notify } from "../refusals.ts";
import { rules } from "../settings.ts";
import { editable, type Sheet } from "../sheets/actor-actions.ts";
import { actorState, party } from "../state.ts";
import { list, t } from "../words.ts";
import { openBuilder } from "./open.ts";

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
    due,
  };
}

/** Grants a level to each character of the party, or to this one alone if it is not among them. */
async function grantLevel(actor: Actor.Implementation): Promise<void> {
  const members = party().filter(({ type }) => type === "character");
  const granted = members.includes(actor) ? members : [actor];
  for (const member of granted) {
    await member.update({ "system.house.milestone": nextMilestone(actorState(member)) } as Actor.UpdateData);
  }
  notify("info", t("builder.granted", { names: list(granted.map(({ name }) => name)) }));
}

export const GROWTH_ACTIONS = actionsOf<Sheet>({
  levelUp: (sheet) => openBuilder(editable(sheet), "up"),
  levelDown: (sheet) => openBuilder(editable(sheet), "down"),
  grantLevel: (sheet) => grantLevel(editable(sheet)),
});
