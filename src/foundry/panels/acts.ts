import type { Act, Call, Field } from "../../core/extension/panel.ts";
import type { Args } from "../../core/extension/rule-commands.ts";
import { Refusal } from "../../core/base/text.ts";
import { rollByClick } from "../controls/click.ts";
import { askForm, confirm } from "../controls/dialogs.ts";
import { pressControl } from "../controls/pressing.ts";
import { dispatchAndTell } from "../commands/dispatch.ts";
import { forClick } from "../base/refusals.ts";
import { findActor } from "../world/state.ts";
import { readNumber } from "../base/typed-numbers.ts";
import { plain } from "../base/words.ts";
import { controlView } from "./view.ts";

/** `given` is what the form holds under the field's name. */
function valueOf({ kind, label, min = 0, max }: Field, given: string[]): unknown {
  const typed = given[0]?.trim() ?? "";
  if (kind === "switch") return given.length > 0;
  if (kind === "ticks") return given;
  if (kind === "text" || kind === "choice") return typed;
  return readNumber(typed || "0", plain(label), { integer: kind === "number", min, max });
}

function send({ command, actor, args }: Call, more: Args): Promise<void> {
  return dispatchAndTell({ type: "rule", id: command, actor: actor || undefined, args: { ...args, ...more } });
}

/** A slip in one field opens the form again with all that was typed. */
async function askFields(act: Act, fields: Field[]): Promise<Args | undefined> {
  const context = { question: act.question && plain(act.question), fields: fields.map(controlView) };
  const answer = await askForm(plain(act.label), "apps/fields", context, { roll: "dialog.confirm" });
  if (!answer) return undefined;
  let args: Args | undefined;
  await forClick(() => {
    args = Object.fromEntries(fields.map((field) => [field.name, valueOf(field, answer.all(field.name))]));
  });
  const typed = ({ kind, name }: Field) =>
    kind === "ticks" ? answer.all(name) : kind === "switch" ? answer.all(name).length > 0 : answer.one(name);
  return (
    args ??
    askFields(
      act,
      fields.map((field) => ({ ...field, value: typed(field) })),
    )
  );
}

async function open(what: string): Promise<void> {
  if (what.startsWith("window:")) {
    const { PanelWindow } = await import("./panel-window.ts");
    return PanelWindow.open(what.slice("window:".length));
  }
  const document = (await fromUuid(what as `Actor.${string}`)) as { sheet?: unknown } | null;
  if (!(document?.sheet instanceof foundry.applications.api.ApplicationV2)) throw new Refusal("gone");
  await document.sheet.render({ force: true });
}

export async function perform(act: Act, event?: MouseEvent): Promise<void> {
  if (act.question && !act.form && !(await confirm(plain(act.label), plain(act.question)))) return;
  const answers = act.form ? await askFields(act, act.form) : {};
  if (!answers) return;
  const { command, roll } = act;
  if (command) await send({ ...act, command }, answers);
  if (roll) {
    const actor = findActor(act.actor ?? "");
    if (!actor) throw new Refusal("gone");
    const deed = roll.deed && { ...roll.deed, args: { ...roll.deed.args, ...answers } };
    const targets = act.targets?.flatMap((uuid) => findActor(uuid) ?? []);
    if (game.messages.has(act.once ?? "")) return;
    await rollByClick(actor, deed ? { ...roll, deed } : { ...roll, ...answers }, event, { targets, id: act.once });
  }
  if (act.open) await open(act.open);
}

/** What a drop at this place would send. */
function dropCall({ target }: Event): Call | undefined {
  const call = (target as Element).closest<HTMLElement>("[data-drop]")?.dataset.drop;
  return call ? (JSON.parse(call) as Call) : undefined;
}

async function pickForDrop(call: Call, question: string): Promise<void> {
  const { pickEntry } = await import("../browser/pick-entry.ts");
  const dropped = await pickEntry(question, findActor(call.actor ?? ""));
  if (dropped) await send(call, { dropped });
}

function click(event: MouseEvent, redraw: () => unknown): void {
  const box = (event.target as Element).closest<HTMLElement>("button.drop");
  const call = box && dropCall(event);
  if (call) void pressControl(box, event, () => pickForDrop(call, box.textContent));
  const button = (event.target as Element).closest<HTMLElement>("[data-act]");
  if (!button) return;
  event.stopPropagation();
  const act = JSON.parse(button.dataset.act ?? "") as Act;
  void pressControl(button, event, () => perform(act, event)).finally(() => act.once && redraw());
}

function change(event: Event, redraw: () => unknown): void {
  const control = event.target as HTMLInputElement;
  const block = control.closest<HTMLElement>("[data-edit]");
  if (!block) return;
  event.stopPropagation();
  if (control.type === "text") control.defaultValue = control.value;
  const call = JSON.parse(block.dataset.edit ?? "") as Call & { fields: Field[] };
  const field = call.fields.find(({ name }) => name === control.name);
  const given = [...block.querySelectorAll<HTMLInputElement>("input, select")]
    .filter(({ name, type, checked }) => name === control.name && (type !== "checkbox" || checked))
    .map(({ value }) => value);
  if (field) void forClick(() => send(call, { [field.name]: valueOf(field, given) })).finally(redraw);
}

function drop(event: DragEvent): void {
  const call = dropCall(event);
  if (!call) return;
  event.preventDefault();
  event.stopPropagation();
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const { uuid } = data as { uuid?: string };
  if (uuid) void forClick(() => send(call, { dropped: uuid }));
}

/** These listen on the way down, so that the window's own handlers never see what is a panel's. */
export function listenToPanels(element: HTMLElement, redraw: () => unknown): void {
  element.addEventListener("click", (event) => click(event, redraw), true);
  element.addEventListener("change", (event) => change(event, redraw), true);
  element.addEventListener("drop", drop, true);
  element.addEventListener("dragover", (event) => {
    if ((event.target as Element).closest("[data-drop]")) event.preventDefault();
  });
}
