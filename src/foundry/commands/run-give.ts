import { findStack } from "../../core/items.ts";
import { isPhysical, type PhysicalItem } from "../../core/model.ts";
import { Refusal, text } from "../../core/text.ts";
import { ownerIds, postCard } from "../chat/post.ts";
import { copyItems, itemsInside } from "../item-copies.ts";
import { actorState, findActor, findItem, itemState, owns } from "../state.ts";
import { entriesOf } from "./journal.ts";
import type { Give } from "./order.ts";
import { openDraft } from "./reader.ts";
import { checkOwner } from "./rights.ts";
import { transact } from "./transaction.ts";

function requantify(id: string, uuid: string, by: number, sender: User.Implementation): Promise<void> {
  const draft = openDraft({}, sender);
  const work = () => ((draft.item(uuid) as PhysicalItem).system.quantity += by);
  return transact(draft, id, [uuid], work).save({ title: text("note.give"), card: id });
}

const copyId = (id: string, index: number) => id.slice(0, 12) + index.toString(36).padStart(4, "0");

/** What an earlier try has moved whole, if it broke off after that. */
function alreadyMoved(id: string, give: Give) {
  const [giver, receiver] = [findActor(give.item.replace(/\.Item\.\w+$/, "")), findActor(give.to)];
  if (!giver || !receiver || findItem(give.item)) return undefined;
  const added = (item: Item.Implementation) => entriesOf(item).find((entry) => entry.id === id)?.changes[0];
  const copy = receiver.items.find((item) => item.id === copyId(id, 0) || added(item) !== undefined);
  if (!copy) return undefined;
  const { from, to } = added(copy) ?? { from: 0, to: (itemState(copy) as PhysicalItem).system.quantity };
  return { name: copy.name, count: Number(to) - Number(from), giver, receiver, arrived: copy.uuid };
}

/**
 * Moves an item, with whatever it holds. The receiver's copy is made first, under ids that follow from the order's: a
 * try that breaks off loses nothing, and the next one doubles nothing.
 */
export async function handOver(id: string, give: Give, sender: User.Implementation) {
  const moved = alreadyMoved(id, give);
  checkOwner(sender, moved?.giver.uuid ?? give.item);
  if (moved) return moved;
  const item = findItem(give.item);
  const [giver, receiver] = [item?.actor, findActor(give.to)];
  if (!item || !giver || !receiver) throw new Refusal("gone");
  const state = itemState(item);
  if (!isPhysical(state)) throw new Refusal("cannotGive", { name: item.name });
  if (giver === receiver) throw new Refusal("giveToSelf", { name: item.name });
  if (!owns(game.user, receiver.uuid)) throw new Refusal("noDM");
  const taken = entriesOf(item).some((entry) => entry.id === id);
  const held = state.system.quantity;
  const count = give.quantity ?? held;
  if (!taken && (!count || count > held)) throw new Refusal("notEnough", { name: item.name, count: held });

  const whole = !taken && count === held;
  const contents = whole ? itemsInside(item) : [];
  const idAt = (index: number) => copyId(id, index);
  const stack = receiver.items.has(idAt(0)) ? undefined : findStack(state, "", actorState(receiver).items);
  if (stack) await requantify(id, stack.uuid, count, sender);
  else {
    const copies = copyItems([item, ...contents], { idAt, container: "", quantity: count });
    const missing = copies.filter(({ _id }) => !receiver.items.has(_id));
    if (missing.length) await receiver.createEmbeddedDocuments("Item", missing, { keepId: true });
  }
  if (whole)
    await giver.deleteEmbeddedDocuments(
      "Item",
      [item, ...contents].flatMap((gone) => gone.id ?? []),
    );
  else await requantify(id, item.uuid, -count, sender);
  return { name: item.name, count, giver, receiver, arrived: stack?.uuid ?? `${receiver.uuid}.Item.${idAt(0)}` };
}

export async function executeGive(id: string, give: Give, sender: User.Implementation): Promise<void> {
  if (game.messages.has(id)) return;
  const { name, count, giver, receiver, arrived } = await handOver(id, give, sender);
  const line = text("event.gives", { giver: giver.name, receiver: receiver.name, name, count });
  const giveBack: Give = { type: "give", item: arrived, to: giver.uuid, quantity: count };
  await postCard(
    "note",
    { title: text("note.give"), lines: [line], receipt: [], giveBack },
    { id, whisper: ownerIds([giver.uuid, receiver.uuid]) },
  );
}
