import { Refusal, text } from "../base/text.ts";
import { contentsOf, findStack } from "../items/items.ts";
import { documentOf } from "../model/changes.ts";
import { isPhysical, type ActorState, type PhysicalItem } from "../model/state.ts";
import type { Draft } from "./draft.ts";

/** Copies an item to a creature, with its contents still inside it. Nothing arrives equipped or attuned. */
function deliver(draft: Draft, receiver: ActorState, items: PhysicalItem[], quantity: number): void {
  const ids = new Map(items.map(({ id }) => [id, draft.newId()]));
  for (const [index, item] of items.entries()) {
    const stored = draft.stored(item);
    const place = index ? { container: ids.get(item.system.container) ?? "" } : { container: "", quantity };
    const system = { ...stored.system, ...place, equipped: false, attuned: false };
    draft.addItem(receiver, { ...stored, system }, ids.get(item.id));
  }
}

/** Hands over some of a stack, or all of it with whatever it holds. */
export function give(draft: Draft, uuid: string, to: string, quantity: number | undefined): void {
  const [giver, receiver, item] = [draft.actor(documentOf(uuid)), draft.actor(to), draft.item(uuid)];
  const { name } = item;
  if (!isPhysical(item)) throw new Refusal("cannotGive", { name });
  if (giver === receiver) throw new Refusal("giveToSelf", { name });
  const held = item.system.quantity;
  const count = quantity ?? held;
  if (!count || count > held) throw new Refusal("notEnough", { name, count: held });

  const moved = count === held ? [item, ...contentsOf(item, giver.items)] : [item];
  const stack = findStack(item, "", receiver.items);
  if (stack) stack.system.quantity += count;
  else deliver(draft, receiver, moved, count);
  if (count < held) item.system.quantity -= count;
  else for (const gone of moved) draft.removeItem(giver, gone);
  draft.announce(text("note.give")).only = [giver.uuid, receiver.uuid];
  draft.say(text("event.gives", { giver: giver.name, receiver: receiver.name, name, count }));
}
