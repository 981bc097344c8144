import { levelOf } from "../../core/abilities.ts";
import { progressOf } from "../../core/builder/progress.ts";
import { ORIGIN_TYPES } from "../../core/config.ts";
import type { ActorState } from "../../core/model.ts";
import { Refusal } from "../../core/text.ts";
import { actionsOf } from "../apps/controls.ts";
import { dispatch } from "../commands/dispatch.ts";
import { rules } from "../settings.ts";
import { editable, type Sheet } from "../sheets/actor-actions.ts";
import { actorState } from "../state.ts";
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
    canChange: isEditable && earnedSubclass(actor) !== undefined,
    due,
  };
}

function earnedSubclass(actor: ActorState): string | undefined {
  return rules()
    .map((rule) => rule.earnedSubclass?.(actor))
    .find(Boolean);
}

async function takeUpSubclass(actor: Actor.Implementation): Promise<void> {
  const entry: unknown = await fromUuid((earnedSubclass(actorState(actor)) ?? "") as `Item.${string}`);
  if (!(entry instanceof Item)) throw new Refusal("subclassGone");
  await openBuilder(actor, "subclass", entry);
}

function grantLevel(actor: Actor.Implementation): Promise<unknown> {
  return dispatch({ type: "rule", id: progressOf(actorState(actor), rules()).grant ?? "", actor: actor.uuid });
}

export const GROWTH_ACTIONS = actionsOf<Sheet>({
  levelUp: (sheet) => openBuilder(editable(sheet), "up"),
  levelDown: (sheet) => openBuilder(editable(sheet), "down"),
  takeUpSubclass: (sheet) => takeUpSubclass(editable(sheet)),
  grantLevel: (sheet) => grantLevel(editable(sheet)),
});
