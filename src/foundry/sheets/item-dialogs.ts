import { isPhysical } from "../../core/model/state.ts";
import { lootsLast } from "../../core/items/shares.ts";
import { Refusal } from "../../core/base/text.ts";
import { askForm, confirm } from "../controls/dialogs.ts";
import { dispatch } from "../commands/dispatch.ts";
import { addButton, plainUse } from "../controls/hotbar.ts";
import { knownName } from "../base/known-name.ts";
import { actorState, findActor, itemState, party } from "../world/state.ts";
import { targetedTokens } from "../world/tokens.ts";
import { readNumber } from "../base/typed-numbers.ts";
import { shown, t } from "../base/words.ts";
import { dropItem } from "./drops.ts";

/** To a targeted creature, or to another member of the party. */
export async function askToGive(item: Item.Implementation): Promise<void> {
  const state = itemState(item);
  const targeted = targetedTokens().flatMap(({ actor, name }) => (actor ? [{ id: actor.uuid, label: name }] : []));
  const last = (member: Actor.Implementation) => Number(lootsLast(actorState(member)));
  const friends = [
    ...party().toSorted((a, b) => last(a) - last(b)),
    ...game.actors.filter(({ type, visible }) => type === "party" && visible),
  ].map((actor) => ({ id: actor.uuid, label: shown(knownName(actor)) }));
  const receivers = [...new Map([...friends, ...targeted].map((one) => [one.id, one])).values()].filter(
    ({ id }) => id !== item.actor?.uuid,
  );
  if (!receivers.length) throw new Refusal("nobodyToGiveTo");
  const held = isPhysical(state) ? state.system.quantity : 1;
  const answer = await askForm(
    t("ui.giveTitle", { name: item.name }),
    "apps/give",
    { receivers, held, several: held > 1 },
    { give: "ui.give" },
  );
  if (!answer) return;
  const quantity = readNumber(answer.one("quantity") || "1", t("field.quantity"), { integer: true, min: 1 });
  await dispatch({ type: "give", item: item.uuid, to: answer.one("to"), quantity });
}

/** Does what a drop on a sheet does, for those who cannot drag. The party is listed first. */
export async function askToAdd(item: Item.Implementation): Promise<void> {
  const owned = [...new Set([...party(), ...game.actors])].filter(({ isOwner }) => isOwner);
  const receivers = owned.map(({ uuid, name }) => ({ id: uuid, label: name }));
  const answer = await askForm(item.name, "apps/give", { receivers }, { add: "ui.add" });
  if (!answer) return;
  const actor = findActor(answer.one("to"));
  if (!actor) throw new Refusal("gone");
  await dropItem(actor, item, undefined, actor.isOwner);
}

const HOTBAR_SLOTS = 10;

/** Does what dragging an item's row does: onto another row, or onto the hotbar. */
export async function askToArrange(item: Item.Implementation): Promise<void> {
  const { actor } = item;
  if (!actor) return;
  const state = itemState(item);
  const others = actorState(actor).items.filter(({ id }) => id !== state.id);
  const places = others.flatMap(({ id, type, name }) => {
    if (type === "container") return isPhysical(state) ? { id, label: t("ui.arrangeIn", { name }) } : [];
    return type === state.type ? { id, label: t("ui.arrangeBy", { name }) } : [];
  });
  const slots = Array.from({ length: HOTBAR_SLOTS }, (_, index) => ({ id: index + 1, label: index + 1 }));
  const ends = [
    { id: "", label: t("ui.arrangeStay") },
    { id: "last", label: t("ui.arrangeLast") },
  ];
  const fields = [
    { name: "place", label: t("ui.arrangeAt"), choices: [...ends, ...places] },
    { name: "slot", label: t("ui.arrangeSlot"), choices: [{ id: "", label: "–" }, ...slots] },
  ];
  const answer = await askForm(item.name, "apps/fields", { fields }, { roll: "dialog.confirm" });
  const [place, slot] = [answer?.one("place"), Number(answer?.one("slot"))];
  if (place) await dropItem(actor, item, place, actor.isOwner);
  if (slot) await addButton(actor, plainUse(state), slot);
}

export async function askToDelete(item: Item.Implementation): Promise<void> {
  if (
    await confirm(
      t("ui.delete"),
      t(item.type === "container" ? "ui.deleteContainer" : "ui.deleteItem", { name: item.name }),
    )
  )
    await item.delete();
}
