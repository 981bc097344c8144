import * as v from "valibot";
import { prepare } from "../../core/cards/prepare.ts";
import { RollRequest } from "../../core/cards/request.ts";
import type { ItemState } from "../../core/model/state.ts";
import { Refusal } from "../../core/base/text.ts";
import { forClick } from "../base/refusals.ts";
import { rules } from "../world/settings.ts";
import { actorState, findActor, findItem } from "../world/state.ts";
import { icon, SYSTEM } from "../base/system.ts";
import { say } from "../base/words.ts";

/** What a roll button carries when it is dragged. */
export const DRAGGED_ROLL = `${SYSTEM}.roll`;

const Dropped = v.variant("type", [
  v.object({ type: v.literal("Item"), uuid: v.string() }),
  v.object({ type: v.literal(DRAGGED_ROLL), actor: v.string(), request: RollRequest }),
]);

/** What a click on an item's name rolls. */
export function plainUse({ id, type }: Pick<ItemState, "id"> & { type: string }): RollRequest {
  return type === "tool" ? { kind: "check", tool: id } : { kind: "use", item: id };
}

export async function addButton(actor: Actor.Implementation, request: RollRequest, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("noMacros");
  const { title, item } = prepare(actorState(actor), request, rules());
  // `event` is the one that Foundry gives a macro, or else the window's.
  const command = `await grit5e.click(${JSON.stringify(actor.uuid)}, ${JSON.stringify(request)}, event);`;
  const macro =
    game.macros.find((known) => known.command === command && known.isAuthor) ??
    (await Macro.implementation.create({
      name: say(title),
      type: "script",
      img: item?.img ?? icon("dice-twenty-faces-twenty"),
      command,
    }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Foundry needs the `false` at once, so the macro is made afterwards. */
export function onHotbarDrop(data: unknown, slot: number): false | undefined {
  const { success, output } = v.safeParse(Dropped, data);
  if (!success) return undefined;
  const item = output.type === "Item" ? findItem(output.uuid) : undefined;
  const actor = output.type === "Item" ? item?.actor : findActor(output.actor);
  const request = output.type === "Item" ? item && plainUse({ id: item.id ?? "", type: item.type }) : output.request;
  if (!actor || !request) return undefined;
  void forClick(() => addButton(actor, request, slot));
  return false;
}
