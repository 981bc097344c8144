import { asText, type Data } from "../../shared/data.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { optionElements } from "../applications/helpers.ts";
import { getDragEventData } from "../applications/text-editor.ts";
import type { Document } from "../documents/document.ts";
import { subtypes } from "../documents/fields.ts";
import type { RollTable } from "../documents/roll-table.ts";
import { fromUuid } from "../documents/uuid.ts";
import { dragAttributes, dropAttributes, h, icon } from "../dom.ts";
import { game, getDocumentClass, ui } from "../state.ts";
import { escapeHTML } from "../utils/text.ts";
import type { Parts } from "./sidebar-tab.ts";

export function formGroup(text: string, control: HTMLElement, hint = ""): HTMLElement {
  control.ariaLabel ??= text;
  const fields = h("div", { class: "form-fields" }, control);
  return h(
    "div",
    { class: "form-group" },
    h("label", {}, text),
    fields,
    hint !== "" && h("p", { class: "hint" }, hint),
  );
}

async function showTable(table: RollTable): Promise<void> {
  const rows = table.results.map(
    ({ range, name, description }) =>
      `<tr><td>${[...new Set(range)].join("–")}</td><td><strong>${escapeHTML(name)}</strong> ${description}</td></tr>`,
  );
  const config = {
    window: { title: table.name },
    position: { width: 520 },
    content: `<table>${rows.join("")}</table>`,
  };
  if (await DialogV2.prompt({ ...config, ok: { label: "Draw Result", icon: "fa-solid fa-dice-d20" } }))
    await table.draw();
}

export async function openDocument(uuid: string | undefined): Promise<void> {
  const document = await fromUuid(uuid);
  if (!document?.visible) ui.notifications.warn("You may not view that document.");
  else if (document.documentName === "RollTable") await showTable(document as RollTable);
  else if (document.documentName === "JournalEntryPage") await document.parent?.sheet?.render({ force: true });
  else await document.sheet?.render({ force: true });
}

/** A searchable list of documents or index entries. */
export function entryList(type: string, entries: (Data | Document)[]): HTMLElement[] {
  const rows = (entries as Data[])
    .toSorted((a, b) => asText(a.name).localeCompare(asText(b.name)))
    .map(({ _id, name, img, uuid }) =>
      h(
        "li",
        {
          class: "directory-item entry",
          "data-entry-id": asText(_id),
          onclick: () => openDocument(asText(uuid)),
          ...dragAttributes(() => ({ type, uuid })),
        },
        typeof img === "string" &&
          h("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" }),
        h("a", { class: "entry-name" }, asText(name)),
      ),
    );
  const oninput = () => {
    for (const row of rows) row.hidden = !row.textContent.toLowerCase().includes(search.value.toLowerCase());
  };
  const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search", oninput });
  return [search, h("ol", { class: "directory-list plain" }, ...rows)];
}

async function createEntry(type: string): Promise<void> {
  const labels = Object.fromEntries(subtypes(type).map((subtype) => [subtype, `TYPES.${type}.${subtype}`]));
  const content = h(
    "div",
    {},
    formGroup("Name", h("input", { type: "text", name: "name", autofocus: true })),
    subtypes(type).length > 0 &&
      formGroup("Type", h("select", { name: "type" }, ...optionElements(labels, { localize: true }))),
  );
  const title = `Create ${type}`;
  const data = (await DialogV2.input({ window: { title }, content, ok: { label: title } })) as Record<
    string,
    string
  > | null;
  if (data)
    await getDocumentClass(type).create({ ...data, name: data.name?.trim() || `New ${type}` }, { renderSheet: true });
}

export async function importDropped(type: string, uuid: unknown): Promise<Document | undefined> {
  const document = await fromUuid(asText(uuid));
  if (!document?.pack) return document ?? undefined;
  const data = game.collections.get(type)!.fromCompendium(document, { clearFolder: true });
  return (await getDocumentClass(type).create(data)) as Document | undefined;
}

/** Only a GM has `.header-actions`: Foundry may leave it out for a user who can create nothing. */
export function directoryParts(list: () => HTMLElement, create?: () => HTMLElement): Parts {
  const actions = () => game.user.isGM && h("div", { class: "header-actions action-buttons" }, create?.());
  return {
    header: () => h("header", { class: "directory-header" }, actions()),
    directory: list,
    footer: () => h("footer", { class: "directory-footer action-buttons" }),
  };
}

export function directory(type: string): Parts {
  const ondrop = (event: DragEvent) => {
    const data = getDragEventData(event);
    if (data.type === type && game.user.isGM) void importDropped(type, data.uuid);
  };
  const create = () =>
    h(
      "button",
      { type: "button", "data-action": "createEntry", onclick: () => createEntry(type) },
      icon("plus"),
      `Create ${type}`,
    );
  const list = () => {
    const entries = game.collections.get(type)!.filter((document) => document.visible);
    return h("div", { class: "directory", ...dropAttributes(ondrop) }, ...entryList(type, entries));
  };
  return directoryParts(list, type === "RollTable" ? undefined : create);
}
