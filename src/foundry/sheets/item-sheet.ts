import { Refusal } from "../../core/base/text.ts";
import { isVeiled } from "../../core/extension/disguise.ts";
import { actionsOf, morphParts, prepareMorph } from "../controls/controls.ts";
import { listenTo } from "../panels/grit-app.ts";
import { dispatch } from "../commands/dispatch.ts";
import { notify } from "../base/refusals.ts";
import { itemState } from "../world/state.ts";
import { template } from "../base/system.ts";
import { t } from "../base/words.ts";
import { NO_SUBMIT, pickImage, saveOpenEditor, SHEET_PARTIALS } from "./common.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const templates = [...SHEET_PARTIALS, template("actor/details")];

export class GritItemSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["grit5e", "grit-sheet", "grit-item"],
    window: { resizable: true },
    position: { width: 560, height: 640 },
    form: NO_SUBMIT,
    actions: actionsOf<GritItemSheet>({
      async show(sheet, { page = "details" }) {
        await saveOpenEditor(sheet.item, sheet.element);
        sheet.#page = page;
        return sheet.render();
      },
      portrait: (sheet) => pickImage(sheet.#editable()),
      addToSheet: async ({ item }) => (await import("./item-dialogs.ts")).askToAdd(item),
      arrange: async ({ item }) => (await import("./item-dialogs.ts")).askToArrange(item),
      undo: (_sheet, { target = "", entry = "" }) => dispatch({ type: "undoEntry", target, entry }),
      addRow: async (sheet, { path = "" }) => (await import("./forms.ts")).addRow(sheet.#editable(), path),
      removeRow: (sheet, { path = "", index }) => sheet.#saving?.editList(sheet.#editable(), path, Number(index)),
    }),
  };

  static override PARTS = {
    header: { template: template("item/header"), templates },
    body: { template: template("item/body"), templates },
    editor: { template: template("parts/editor") },
  };

  /** Fetched before the controls are first shown. */
  #saving: typeof import("./saving.ts") | undefined;
  #page = "description";

  /** Its fields hold the truth, so a player gets only what the rules' panels say is known. */
  get #isHidden(): boolean {
    return !game.user.isGM && isVeiled(itemState(this.item));
  }

  /** Foundry renews the title when the stored name changes, and a cover comes and goes without that. */
  protected override _configureRenderOptions(options: { window?: object }): void {
    super._configureRenderOptions(options as never);
    options.window = { ...options.window, title: this.title };
  }

  #editable(): Item.Implementation {
    if (this.#isHidden) throw new Refusal("unidentified", { name: this.item.name });
    if (!this.isEditable) throw new Refusal(this.item.pack ? "inCompendium" : "notYours", { name: this.item.name });
    return this.item;
  }

  protected override async _prepareContext(options: never) {
    const { itemSheetView } = await import("./item-sheet-view.ts");
    return {
      ...(await super._prepareContext(options)),
      ...(await itemSheetView(this.item, this.#page, this.#isHidden)),
    };
  }

  protected override async _preRender(context: object, options: object): Promise<void> {
    await super._preRender(context as never, options as never);
    await prepareMorph(options);
    this.#saving ??= await import("./saving.ts");
  }

  protected override async _preClose(options: never): Promise<void> {
    await super._preClose(options);
    await saveOpenEditor(this.item, this.element);
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    super._replaceHTML(morphParts(this.parts, result), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options as never);
    listenTo(this, async (control) => this.#saving?.saveControl(this.#editable(), control));
    // Only v14 gives an item sheet a drop handler, and that one passes over in silence what it cannot take.
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      const { type } = data as { type?: string };
      if (type && type !== "ActiveEffect" && !(event.target as Element).closest("prose-mirror"))
        notify("warn", t("refusal.dropOnItem"));
    });
  }
}
