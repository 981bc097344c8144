import type { RollRequest } from "../../core/cards/request.ts";
import { COINS } from "../../core/model/config.ts";
import { Refusal } from "../../core/base/text.ts";
import { rollByClick } from "../controls/click.ts";
import { actionsOf, type Control } from "../controls/controls.ts";
import { dispatch, dispatchAndTell } from "../commands/dispatch.ts";
import type { Intent } from "../commands/order.ts";
import { hitPointIntent } from "../documents/actor.ts";
import { actorState } from "../world/state.ts";
import { tokenOf } from "../world/tokens.ts";
import { checkNumber, isChange, readNumber } from "../base/typed-numbers.ts";
import { t } from "../base/words.ts";
import { editable, openSheet, pickImage, type Sheet } from "./common.ts";
import { storedAt } from "../fields/stored-values.ts";
import { editList, inTurn, saveControl, store } from "./saving.ts";
import { offeringLater } from "../controls/correct.ts";
import { askToDelete, askToGive } from "./item-dialogs.ts";

function itemOf(actor: Actor.Implementation, id = ""): Item.Implementation {
  const item = actor.items.get(id);
  if (!item) throw new Refusal("gone");
  return item;
}

async function rollInitiative(actor: Actor.Implementation): Promise<void> {
  if (!game.combat && !game.user.isGM) throw new Refusal("noCombat");
  const fighting = game.combat?.combatants.filter((combatant) => combatant.actor === actor) ?? [];
  if (!fighting.length && !tokenOf(actor)) throw new Refusal("noToken", { name: actor.name });
  if (fighting.length && fighting.every(({ initiative }) => initiative !== null))
    throw new Refusal("hasInitiative", { name: actor.name });
  await actor.rollInitiative({ createCombatants: true });
}

/** The dispatcher checks the intent, so the element's data can go into it as it is. */
const send = (sheet: Sheet, intent: object) => dispatchAndTell({ actor: editable(sheet).uuid, ...intent } as Intent);

export const ACTOR_ACTIONS = actionsOf<Sheet>({
  roll: (sheet, { request = "" }, event) => rollByClick(sheet.actor, JSON.parse(request) as RollRequest, event),
  initiative: (sheet) => rollInitiative(editable(sheet)),
  rule: (sheet, { id }) => send(sheet, { type: "rule", id }),
  counter: (sheet, { id, by }) => send(sheet, { type: "counter", counter: id, by: Number(by) }),
  rest: (sheet, { kind }) => send(sheet, { type: "rest", actors: [sheet.actor.uuid], kind, call: true }),
  stabilize: (sheet) => send(sheet, { type: "stabilize" }),
  reveal: (sheet) => send(sheet, { type: "reveal" }),
  undo: (_sheet, { target = "", entry = "" }) =>
    offeringLater((later) => dispatch({ type: "undoEntry", target, entry, later })),
  condition: (sheet, { id, active }) => send(sheet, { type: "condition", condition: id, active: active !== "true" }),
  exhaustion: (sheet, { by }) => send(sheet, { type: "exhaustion", amount: Number(by) }),
  slot: (sheet, { key, by }) => send(sheet, { type: "slot", key, amount: Number(by) }),
  endEffect: (sheet, { id = "" }) =>
    actorState(sheet.actor).effects[id]
      ? send(sheet, { type: "effect", id })
      : editable(sheet).effects.get(id)?.delete(),
  async addEffect(sheet) {
    const { EffectWindow } = await import("./effect-window.ts");
    await new EffectWindow(editable(sheet)).render({ force: true });
  },
  toggle(sheet, { id, field }) {
    const item = itemOf(editable(sheet), id);
    return inTurn(item, () => store(item, `system.${field}`, !storedAt(item, `system.${field}`)));
  },
  addRow: (sheet, { path = "" }) => editList(editable(sheet), path, {}),
  removeRow: (sheet, { path = "", index }) => editList(editable(sheet), path, Number(index)),
  portrait: (sheet) => pickImage(editable(sheet)),
  train(sheet, { path = "" }) {
    const actor = editable(sheet);
    const levels: readonly unknown[] = path.endsWith(".proficient") ? [0, 1] : [0, 1, 2, 0.5];
    return inTurn(actor, () => store(actor, path, levels[(levels.indexOf(storedAt(actor, path)) + 1) % levels.length]));
  },
  async addItem(sheet, { type = "gear" }) {
    const data = { name: t("ui.newItem", { type: game.i18n.localize(`TYPES.Item.${type}`) }), type };
    const [item] = (await editable(sheet).createEmbeddedDocuments("Item", [data as Item.CreateData])) ?? [];
    await openSheet(item);
  },
  openItem: ({ actor }, { id }) => openSheet(itemOf(actor, id)),
  equip(sheet, { id }) {
    const item = itemOf(editable(sheet), id);
    return inTurn(item, () =>
      item.update({ "system.equipped": !storedAt(item, "system.equipped"), "system.container": "" } as Item.UpdateData),
    );
  },
  give: (sheet, { id }) => askToGive(itemOf(editable(sheet), id)),
  deleteItem: (sheet, { id }) => askToDelete(itemOf(editable(sheet), id)),
});

/** Hit points, coin, quantities and item damage are gameplay, so they go by command. "-5" is a change and "5" a new value. */
export async function changeOnActor(sheet: Sheet, control: Control): Promise<unknown> {
  const actor = editable(sheet);
  const { command, id } = control.dataset;
  if (!command) return saveControl(actor, control);
  const effect = command === "weapon" ? actorState(actor).effects[id ?? ""] : undefined;
  if (effect)
    return dispatch({ type: "effect", actor: actor.uuid, id: id ?? "", effect: { ...effect, weapon: control.value } });
  const relative = isChange(control.value);
  const typed = control.value.trim() || (command === "temp" || command === "coin" ? "0" : "");
  const value = readNumber(typed, control.getAttribute("aria-label") ?? "", { integer: true });
  const document = id ? itemOf(actor, id) : actor;
  if (command === "levels")
    return store(document, "system.levels", checkNumber(value, t("field.level"), { min: 1, max: 20 }));
  if (command === "uses")
    return dispatch({
      type: "uses",
      item: document.uuid,
      amount: relative ? value : value - Number(control.dataset.left),
    });
  const coin = command === "coin" ? COINS.find((known) => control.name === `system.currency.${known}`) : undefined;
  const path = coin
    ? control.name
    : ({ hp: "system.attributes.hp.value", temp: "system.attributes.hp.temp", quantity: "system.quantity" }[command] ??
      "system.hp.value");
  const by = relative ? value : value - Number(storedAt(document, path));
  if (actor.pack || (command === "temp" && !(relative && value > 0)))
    return store(document, path, Math.max(Number(storedAt(document, path)) + by, 0));
  if (coin) return dispatch({ type: "coin", actor: actor.uuid, coin, amount: by });
  if (command === "hp") return dispatchAndTell(hitPointIntent(actor.uuid, value, relative));
  if (command === "temp") return dispatchAndTell({ type: "temporary", actor: actor.uuid, amount: value });
  await dispatch(
    command === "quantity"
      ? { type: "quantity", item: document.uuid, amount: by }
      : { type: "itemDamage", item: document.uuid, amount: -by },
  );
}
