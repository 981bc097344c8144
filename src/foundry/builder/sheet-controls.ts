import { earnedSubclass, progressOf } from "../../core/builder/progress.ts";
import type { Task } from "../../core/builder/work.ts";
import { Refusal } from "../../core/text.ts";
import { actionsOf } from "../apps/controls.ts";
import { dispatch } from "../commands/dispatch.ts";
import { rules } from "../settings.ts";
import { editable, type Sheet } from "../sheets/common.ts";
import { actorState } from "../state.ts";

async function openBuilder(actor: Actor.Implementation, task: Task, dropped?: Item.Implementation): Promise<void> {
  await (await import("./open.ts")).openBuilder(actor, task, dropped);
}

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
