import { Refusal } from "../../core/text.ts";
import { isVeiled, unveiled } from "../../core/veil.ts";
import { actionsOf, listenForChanges, morphParts } from "../apps/controls.ts";
import { dispatch } from "../commands/dispatch.ts";
import { listenToPanels } from "../panels/acts.ts";
import { panelsView } from "../panels/view.ts";
import { notify } from "../refusals.ts";
import { rules } from "../settings.ts";
import { actorState, itemState } from "../state.ts";
import { template } from "../system.ts";
import { t } from "../words.ts";
import { editorView, NO_SUBMIT, pickImage, saveOpenEditor, SHEET_PARTIALS, tabsView } from "./common.ts";
import { editList, saveControl } from "./fields.ts";
import { actionForms, addRow } from "./forms.ts";
import { historyView } from "./history-view.ts";
import { itemDetailsView, itemHeaderView } from "./item-view.ts";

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
      undo: (_sheet, { target = "", entry = "" }) => dispatch({ type: "undoEntry", target, entry }),
      addRow: (sheet, { path = "" }) => addRow(sheet.#editable(), path),
      removeRow: (sheet, { path = "", index }) => editList(sheet.#editable(), path, Number(index)),
    }),
  };

  static override PARTS = {
    header: { template: template("item/header"), templates },
    body: { template: template("item/body"), templates },
    editor: { template: template("parts/editor") },
  };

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
    const { item } = this;
    const state = itemState(item);
    const limited = item.limited && !item.pack;
    const hidden = this.#isHidden;
    const page = hidden ? "known" : limited ? "description" : this.#page;
    const shown = hidden ? state : unveiled(state);
    const placed = page === "details" || (hidden && !limited);
    return {
      ...(await super._prepareContext(options)),
      name: shown.name,
      img: shown.img,
      locked: hidden,
      cover: !hidden && isVeiled(state) && t("veil.seenAs", { name: state.name }),
      header: !limited && itemHeaderView(shown, rules()),
      pages: tabsView(limited || hidden ? [] : ["description", "details", "actions", "history"], page),
      editor: page === "description" && (await editorView(item, "system.description")),
      panels:
        placed &&
        panelsView("item", {
          document: hidden ? undefined : item,
          item: state,
          actor: item.actor ? actorState(item.actor) : undefined,
        }),
      details: page === "details" && itemDetailsView(item, state),
      uses: page === "actions" && actionForms(item),
      history: page === "history" && { entries: historyView(item) },
    };
  }

  protected override async _preRender(context: object, options: object): Promise<void> {
    await super._preRender(context as never, options as never);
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
    listenForChanges(
      this.element,
      (control) => saveControl(this.#editable(), control),
      () => this.render(),
    );
    listenToPanels(this.element, () => this.render());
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
