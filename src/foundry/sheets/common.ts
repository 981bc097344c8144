import { Refusal } from "../../core/base/text.ts";
import { openEditor } from "../controls/controls.ts";
import { enrich, PANEL_PARTIALS, template } from "../base/system.ts";
import { t } from "../base/words.ts";
import { storedAt } from "../fields/stored-values.ts";
import type { Sheeted } from "../controls/field-views.ts";

/** Each control saves itself, so a submit of the whole form has nothing to do. */
export const NO_SUBMIT = { handler: () => Promise.resolve(), submitOnChange: false, closeOnSubmit: false };

export const SHEET_PARTIALS = [
  ...PANEL_PARTIALS,
  ...["tabs", "history", "turn"].map((name) => template(`parts/${name}`)),
];

export function tabsView(tabs: readonly string[], shown: string) {
  return tabs.map((id) => ({ id, label: t(`tab.${id}`), active: id === shown }));
}

export async function editorView(document: Sheeted, name: string) {
  const stored = storedAt(document, name);
  const value = typeof stored === "string" ? stored : "";
  const html = await enrich(value, document);
  return { name, value, html, uuid: document.uuid };
}

/** Text in an open editor would be lost with the tab or the window. */
export async function saveOpenEditor(document: Sheeted, element: HTMLElement | undefined): Promise<void> {
  const editor = openEditor(element);
  if (editor && document.isOwner) await (await import("./saving.ts")).saveControl(document, editor);
}

export async function pickImage(document: Sheeted): Promise<void> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (img: string) => void document.update({ img }),
  });
  await picker.browse();
}

export interface Sheet {
  actor: Actor.Implementation;
  isEditable: boolean;
}

export function editable({ actor, isEditable }: Sheet): Actor.Implementation {
  if (!isEditable) throw new Refusal(actor.pack ? "inCompendium" : "notYours", { name: actor.name });
  return actor;
}

export async function openSheet(document: Item.Implementation | Actor.Implementation | undefined): Promise<void> {
  const sheet: unknown = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
