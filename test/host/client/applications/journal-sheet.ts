import type { Data } from "../../shared/data.ts";
import type { JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import { h, icon, withHTML } from "../dom.ts";
import { game } from "../state.ts";
import { unimplemented } from "../strict.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { enrichHTML } from "./text-editor.ts";

async function pageView(page: JournalEntryPage, editable: boolean): Promise<HTMLElement> {
  if (page.type !== "text") unimplemented(`showing a journal page of the type "${page.type}"`);
  const value = page.text.content ?? "";
  const html = await enrichHTML(value, { relativeTo: page, secrets: page.isOwner });
  const onchange = ({ target }: Event) => page.update({ "text.content": (target as HTMLInputElement).value });
  const body = editable ? h("prose-mirror" as "div", { value, toggled: true, onchange }) : h("div");
  return h(
    "article",
    { class: "journal-entry-page text", "data-page-id": page.id },
    page.title.show && h(`h${page.title.level}` as "h1", {}, page.name),
    h("section", { class: "journal-page-content" }, withHTML(body, html)),
  );
}

function addPage(this: JournalEntrySheet) {
  const count = this.document.pages.size + 1;
  return this.document.createEmbeddedDocuments("JournalEntryPage", [{ name: `Page ${count}`, sort: count }]);
}

/** All the text pages that the user may read, one under another. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    window: { resizable: true },
    position: { width: 640, height: 600 },
    actions: { addPage },
  };

  override get document(): JournalEntry {
    return super.document as JournalEntry;
  }

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const readable = this.document.pages.filter((page) => page.testUserPermission(game.user, "OBSERVER"));
    const pages = readable.toSorted((a, b) => a.sort - b.sort).map((page) => pageView(page, this.isEditable));
    return h(
      "div",
      { class: "journal-entry-pages" },
      ...(await Promise.all(pages)),
      this.isEditable && h("button", { type: "button", "data-action": "addPage" }, icon("plus"), "Add Page"),
    );
  }

  override _replaceHTML(pages: unknown, content: HTMLElement): void {
    content.replaceChildren(pages as HTMLElement);
  }
}
