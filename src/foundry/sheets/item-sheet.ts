import { Refusal } from "../../core/base/text.ts";
import { isVeiled } from "../../core/extension/disguise.ts";
import { actionsOf, type Control } from "../controls/controls.ts";
import { dispatch } from "../commands/dispatch.ts";
import { notify } from "../base/refusals.ts";
import { itemState } from "../world/state.ts";
import { template } from "../base/system.ts";
import { t } from "../base/words.ts";
import { editable, pickImage, SHEET_PARTIALS } from "./common.ts";
import { addRow } from "./forms.ts";
import { askToAdd, askToArrange } from "./item-dialogs.ts";
import { itemSheetView } from "./item-view.ts";
import { SheetMixin, type SheetOptions } from "./life-cycle.ts";
import { editList, saveControl } from "./saving.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const templates = [...SHEET_PARTIALS, template("actor/details")];

export class GritItemSheet extends SheetMixin(HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2)) {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["grit-item"],
    position: { width: 560, height: 640 },
    actions: actionsOf<GritItemSheet>({
      portrait: (sheet) => pickImage(sheet.#editable()),
      addToSheet: ({ item }) => askToAdd(item),
      arrange: ({ item }) => askToArrange(item),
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

  /** Only a type. Without it the type checker stalls on Foundry's two declarations of this method. */
  declare protected _preRender: (context: object, options: object) => Promise<void>;

  /** The fields of a disguised item hold the truth, so a player gets only what the rules' panels say is known. */
  get #isHidden(): boolean {
    return !game.user.isGM && isVeiled(itemState(this.item));
  }

  /** Foundry renews the title when the stored name changes, and a disguise comes and goes without that. */
  protected override _configureRenderOptions(options: { window?: object }): void {
    super._configureRenderOptions(options as never);
    options.window = { ...options.window, title: this.title };
  }

  #editable(): Item.Implementation {
    if (this.#isHidden) throw new Refusal("unidentified", { name: this.item.name });
    return editable(this);
  }

  protected override async _prepareContext(options: never) {
    return {
      ...(await super._prepareContext(options)),
      ...(await itemSheetView(this.item, this.chosenPage ?? "description", this.#isHidden)),
    };
  }

  protected change(control: Control): Promise<unknown> {
    return saveControl(this.#editable(), control);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options as never);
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
