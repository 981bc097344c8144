import { Refusal } from "../../core/base/text.ts";
import { enrich, PANEL_PARTIALS, template } from "../base/system.ts";
import { t } from "../base/words.ts";
import { storedAt } from "../fields/stored-values.ts";
import type { Sheeted } from "../controls/field-views.ts";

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

export async function pickImage(document: Sheeted): Promise<void> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (img: string) => void document.update({ img }),
  });
  await picker.browse();
}

/** What the buttons of an actor's sheet need of it. */
export interface Sheet {
  actor: Actor.Implementation;
  document: Actor.Implementation;
  isEditable: boolean;
}

/** The document of a sheet, for one who is about to change it. Refuses if they may not. */
export function editable<Shown extends Sheeted>({
  document,
  isEditable,
}: {
  document: Shown;
  isEditable: boolean;
}): Shown {
  if (!isEditable) throw new Refusal(document.pack ? "inCompendium" : "notYours", { name: document.name });
  return document;
}

export async function openSheet(document: Item.Implementation | Actor.Implementation | undefined): Promise<void> {
  const sheet: unknown = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
