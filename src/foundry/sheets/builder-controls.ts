import { earnedSubclass, progressOf } from "../../core/builder/progress.ts";
import { Refusal } from "../../core/base/text.ts";
import { openBuilder } from "../builder/index.ts";
import { actionsOf } from "../controls/controls.ts";
import { dispatch } from "../commands/dispatch.ts";
import { rules } from "../world/settings.ts";
import { editable, type Sheet } from "./common.ts";
import { actorState } from "../world/state.ts";

async function takeUpSubclass(actor: Actor.Implementation): Promise<void> {
  const entry: unknown = await fromUuid((earnedSubclass(actorState(actor), rules()) ?? "") as `Item.${string}`);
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
