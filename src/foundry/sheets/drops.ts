import { Refusal } from "../../core/base/text.ts";
import { roleOf } from "../../core/extension/dormant.ts";
import { emit } from "../../core/extension/events.ts";
import { contentsOf, findStack } from "../../core/items/items.ts";
import { scrollOf } from "../../core/magic/scrolls.ts";
import { castingClass } from "../../core/magic/slots.ts";
import { isPhysical, type ActorState, type ItemOf, type ItemState } from "../../core/model/state.ts";
import { icon } from "../base/system.ts";
import { t } from "../base/words.ts";
import { openBuilder, taskFor } from "../builder/index.ts";
import { dispatch } from "../commands/dispatch.ts";
import { perform } from "../panels/buttons.ts";
import { hiddenEntries } from "../world/hidden-entries.ts";
import { copyItems, itemsInside } from "../world/item-copies.ts";
import { rules } from "../world/settings.ts";
import { actorState, findItem, isOurItem, itemState } from "../world/state.ts";

const SORT_GAP = 100_000;

/** Dropping on a container puts a thing inside it; dropping on anything else puts it beside that. */
function placeAt(onto: ItemState | undefined): string {
  if (!onto || !isPhysical(onto)) return "";
  return onto.type === "container" ? onto.id : onto.system.container;
}

/** A weapon is at hand at once, and so is armour or a shield when none is worn yet. */
function readyAtOnce(item: ItemState, carried: ItemState[]): boolean {
  if (item.type !== "armor") return item.type === "weapon";
  const shield = item.system.category === "shield";
  return !carried.some(
    (worn) => worn.type === "armor" && worn.system.equipped && (worn.system.category === "shield") === shield,
  );
}

/** A new spell is held as its caster's class holds spells. A monster with no slots casts it innately. */
function modeFor(actor: ActorState, spell: ItemOf<"spell">): Partial<ItemOf<"spell">["system"]> {
  if (actor.type === "npc" && !Object.values(actor.system.spells).some(({ max }) => max)) return { mode: "innate" };
  return castingClass(actor, spell)?.system.prepares ? { mode: "prepared", prepared: true } : {};
}

/** A spell that is dropped among the goods is a scroll of it. */
export function addScroll(actor: Actor.Implementation, spell: ItemOf<"spell">): Promise<unknown> {
  const scroll = {
    name: t("spells.scrollOf", { name: spell.name }),
    type: "consumable",
    img: icon("scroll-unfurled"),
    system: scrollOf(spell),
  };
  return actor.createEmbeddedDocuments("Item", [scroll as Item.CreateData]);
}

async function add(
  actor: Actor.Implementation,
  item: Item.Implementation,
  onto: ItemState | undefined,
): Promise<unknown> {
  const carried = actorState(actor).items;
  const state = itemState(item);
  const container = placeAt(onto);
  const known =
    state.type === "class" ? carried.find(({ type, name }) => type === "class" && name === state.name) : undefined;
  if (known?.type === "class")
    return actor.updateEmbeddedDocuments("Item", [
      { _id: known.id, system: { levels: Math.min(known.system.levels + 1, 20) } as object },
    ]);
  if (state.type === "spell" && carried.some(({ type, name }) => type === "spell" && name === state.name))
    throw new Refusal("knownSpell", { name: actor.name, spell: state.name });
  const stack = actor.pack ? undefined : findStack(state, container, carried);
  if (stack && isPhysical(state))
    return dispatch({ type: "quantity", item: stack.uuid, amount: state.system.quantity });
  const contents = itemsInside(item);
  const ids = [item, ...contents].map(() => foundry.utils.randomID());
  const copies = copyItems([item, ...contents], {
    idAt: (index) => ids[index] ?? "",
    container,
    equipped: !container && readyAtOnce(state, carried),
  });
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  return actor.createEmbeddedDocuments(
    "Item",
    copies.map((copy, index) => ({
      ...copy,
      system: { ...copy.system, ...(state.type === "spell" && modeFor(actorState(actor), state)) },
      sort: last + (index + 1) * SORT_GAP,
    })),
    { keepId: true },
  );
}

async function move(
  actor: Actor.Implementation,
  item: Item.Implementation,
  onto: ItemState | undefined,
): Promise<unknown> {
  const carried = actorState(actor).items;
  const state = itemState(item);
  if (onto?.id === state.id) return;
  const container = placeAt(onto);
  if (contentsOf(state, carried).some(({ id }) => id === onto?.id))
    throw new Refusal("insideItself", { name: item.name });
  const order = carried.map(({ id }) => id);
  const to = onto ? order.indexOf(onto.id) : order.length - 1;
  order.splice(to, 0, ...order.splice(order.indexOf(state.id), 1));
  const placed = isPhysical(state)
    ? { "system.container": container, "system.equipped": state.system.equipped && !container }
    : {};
  const updates = order
    .map((_id, index) => ({ _id, sort: (index + 1) * SORT_GAP, ...(_id === state.id && placed) }))
    .filter(({ _id, sort }) => _id === state.id || actor.items.get(_id)?.sort !== sort);
  return actor.updateEmbeddedDocuments("Item", updates);
}

/** A house rule or the builder may have more to do about a new item than to copy it. */
async function receive(
  actor: Actor.Implementation,
  item: Item.Implementation,
  onto: ItemState | undefined,
): Promise<unknown> {
  const state = itemState(item);
  if (hiddenEntries()(state)) throw new Refusal("locked", { name: state.name });
  // Commands reach only the world's actors.
  if (!actor.pack) {
    const { button } = emit(rules(), "drop", { item: state, actor: actorState(actor), dm: game.user.isGM });
    if (button) return perform({ ...button, actor: actor.uuid, args: { ...button.args, dropped: item.uuid } });
    if (roleOf(state) === "granted") throw new Refusal("notGranted", { name: state.name });
  }
  const task = taskFor(actor, state);
  return task ? openBuilder(actor, task, item) : add(actor, item, onto);
}

/** An item from another creature changes hands. One from a compendium or the sidebar is copied. */
export async function dropItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
  ontoId: string | undefined,
  editable: boolean,
): Promise<unknown> {
  if (!isOurItem(item)) throw new Refusal("foreignItem", { name: item.name, type: item.type });
  const handedOver =
    item.actor && item.actor.uuid !== actor.uuid && isPhysical(itemState(item)) && findItem(item.uuid) && !actor.pack;
  if (handedOver) return dispatch({ type: "give", item: item.uuid, to: actor.uuid });
  if (!editable) throw new Refusal("notYours", { name: actor.name });
  const onto = actor.items.get(ontoId ?? "");
  return (item.actor?.uuid === actor.uuid ? move : receive)(actor, item, onto && itemState(onto));
}
