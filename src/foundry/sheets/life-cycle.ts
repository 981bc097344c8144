import { actionsOf, openEditor } from "../controls/controls.ts";
import type { Sheeted } from "../controls/field-views.ts";
import { LiveWindowMixin, type Adding } from "../panels/grit-app.ts";
import { saveControl } from "./saving.ts";

export type SheetOptions = foundry.applications.api.DocumentSheetV2.DefaultOptions;

/** The sheet of an actor or an item. It is only a type, for the mixin below to be checked against. */
declare class AnySheet extends foundry.applications.api.DocumentSheetV2<Sheeted> {}

/** What `SheetMixin` gives a sheet. */
declare class HasPages {
  /** The tab that the user last picked, if any. */
  protected chosenPage: string | undefined;
}

/** What the sheets of actors and items add to a live window: tabs, and a rich-text editor that loses no text. */
export function SheetMixin<Base extends object>(base: Base) {
  const live = LiveWindowMixin(base);

  class GritSheet extends (live as unknown as typeof AnySheet) {
    static override DEFAULT_OPTIONS: SheetOptions = {
      classes: ["grit5e", "grit-sheet"],
      window: { resizable: true },
      // Each control saves itself, so a submit of the whole form has nothing to do.
      form: { handler: () => Promise.resolve(), submitOnChange: false, closeOnSubmit: false },
      actions: actionsOf<GritSheet>({
        async show(sheet, { page }) {
          await sheet.#saveOpenEditor();
          sheet.chosenPage = page;
          await sheet.render();
        },
      }),
    };

    protected chosenPage: string | undefined;

    protected override async _preClose(options: never): Promise<void> {
      await super._preClose(options);
      await this.#saveOpenEditor();
    }

    /** Text in an open editor would be lost with the tab or the window. */
    async #saveOpenEditor(): Promise<void> {
      const editor = openEditor(this.element);
      if (editor && this.document.isOwner) await saveControl(this.document, editor);
    }
  }
  return GritSheet as unknown as typeof live & Adding<HasPages>;
}
