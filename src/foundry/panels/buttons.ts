import type { Button, CommandCall, Field } from "../../core/extension/panel.ts";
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

function send({ command, actor, args }: CommandCall, more: Args): Promise<void> {
  return dispatchAndTell({ type: "rule", id: command, actor: actor || undefined, args: { ...args, ...more } });
}

/** Asks for a button's fields. If one is refused, the form opens again with all that was typed. */
async function askFields(button: Button, fields: Field[]): Promise<Args | undefined> {
  const context = { question: button.question && plain(button.question), fields: fields.map(controlView) };
  const answer = await askForm(plain(button.label), "apps/fields", context, { roll: "dialog.confirm" });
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
      button,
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

export async function perform(button: Button, event?: MouseEvent): Promise<void> {
  if (button.question && !button.form && !(await confirm(plain(button.label), plain(button.question)))) return;
  const answers = button.form ? await askFields(button, button.form) : {};
  if (!answers) return;
  const { command, roll } = button;
  if (command) await send({ ...button, command }, answers);
  if (roll) {
    const actor = findActor(button.actor ?? "");
    if (!actor) throw new Refusal("gone");
    const consequence = roll.consequence && { ...roll.consequence, args: { ...roll.consequence.args, ...answers } };
    const targets = button.targets?.flatMap((uuid) => findActor(uuid) ?? []);
    if (game.messages.has(button.once ?? "")) return;
    await rollByClick(actor, consequence ? { ...roll, consequence } : { ...roll, ...answers }, event, {
      targets,
      id: button.once,
    });
  }
  if (button.open) await open(button.open);
}

/** What a drop at this place would send. */
function dropCall({ target }: Event): CommandCall | undefined {
  const call = (target as Element).closest<HTMLElement>("[data-drop]")?.dataset.drop;
  return call ? (JSON.parse(call) as CommandCall) : undefined;
}

async function pickForDrop(call: CommandCall, question: string): Promise<void> {
  // oxlint-disable-next-line no-restricted-imports -- A window is fetched as it opens, so nothing here depends on it.
  const { pickEntry } = await import("../browser/pick-entry.ts");
  const dropped = await pickEntry(question, findActor(call.actor ?? ""));
  if (dropped) await send(call, { dropped });
}

function click(event: MouseEvent, redraw: () => unknown): void {
  const box = (event.target as Element).closest<HTMLElement>("button.drop");
  const call = box && dropCall(event);
  if (call) void pressControl(box, event, () => pickForDrop(call, box.textContent));
  const element = (event.target as Element).closest<HTMLElement>("[data-button]");
  if (!element) return;
  event.stopPropagation();
  const button = JSON.parse(element.dataset.button ?? "") as Button;
  void pressControl(element, event, () => perform(button, event)).finally(() => button.once && redraw());
}

function change(event: Event, redraw: () => unknown): void {
  const control = event.target as HTMLInputElement;
  const block = control.closest<HTMLElement>("[data-edit]");
  if (!block) return;
  event.stopPropagation();
  if (control.type === "text") control.defaultValue = control.value;
  const call = JSON.parse(block.dataset.edit ?? "") as CommandCall & { fields: Field[] };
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

/** These listen in the capture phase, so that the window's own handlers never see an event that is a panel's. */
export function listenToPanels(element: HTMLElement, redraw: () => unknown): void {
  element.addEventListener("click", (event) => click(event, redraw), true);
  element.addEventListener("change", (event) => change(event, redraw), true);
  element.addEventListener("drop", drop, true);
  element.addEventListener("dragover", (event) => {
    if ((event.target as Element).closest("[data-drop]")) event.preventDefault();
  });
}
