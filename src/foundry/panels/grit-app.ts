import { listenForChanges, morphParts, type Control } from "../controls/controls.ts";
import { listenToPanels } from "./buttons.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Joined by `&` to the type of a class, this adds `Members` to its instances. */
// oxlint-disable-next-line typescript/no-explicit-any -- TypeScript knows a mixin's constructor by exactly this signature.
export type Adding<Members> = abstract new (...args: any[]) => Members;

/** Any window that is drawn from templates. It is only a type, for the mixin below to be checked against. */
declare class TemplateWindow extends HandlebarsApplicationMixin(ApplicationV2) {}

/** What `LiveWindowMixin` asks of a window. */
declare abstract class SavesControls {
  /** Saves a control that the user has edited. A refusal is shown to them, and the window is then drawn again. */
  protected abstract change(control: Control): Promise<unknown>;
}

/**
 * The life cycle of all our windows and sheets. Each control is saved as it is changed, the buttons of the rules'
 * panels work, and a new drawing updates the old one in place. `base` must already have `HandlebarsApplicationMixin`.
 */
export function LiveWindowMixin<Base extends object>(base: Base) {
  abstract class LiveWindow extends (base as typeof TemplateWindow) {
    protected abstract change(control: Control): Promise<unknown>;

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      super._replaceHTML(morphParts(this.parts, result), content, options);
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context as never, options as never);
      const redraw = () => this.render();
      listenForChanges(this.element, (control) => this.change(control), redraw);
      listenToPanels(this.element, redraw);
    }
  }
  return LiveWindow as unknown as Base & Adding<SavesControls>;
}

/** A window that is no document's sheet. */
export abstract class GritApp extends LiveWindowMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  /** What its templates are given. */
  protected abstract view(): object | Promise<object>;

  protected override async _prepareContext(options: never) {
    return { ...(await super._prepareContext(options)), ...(await this.view()) };
  }
}
