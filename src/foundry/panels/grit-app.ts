import { listenToPanels } from "./buttons.ts";
import { listenForChanges, morphParts, prepareMorph, type Control } from "../controls/controls.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Gives a window's controls and its rules' panels their handlers, once. */
export function listenTo(
  app: { element: HTMLElement; render(): unknown },
  change: (control: Control) => Promise<unknown>,
): void {
  listenForChanges(app.element, change, () => app.render());
  listenToPanels(app.element, () => app.render());
}

/** A window that saves each control as it is changed. */
export abstract class GritApp extends HandlebarsApplicationMixin(ApplicationV2) {
  protected abstract view(): object | Promise<object>;
  protected abstract change(control: Control): Promise<unknown>;

  protected override async _prepareContext(options: never) {
    return { ...(await super._prepareContext(options)), ...(await this.view()) };
  }

  protected override async _preRender(context: object, options: object): Promise<void> {
    await super._preRender(context as never, options as never);
    await prepareMorph(options);
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    super._replaceHTML(morphParts(this.parts, result), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options as never);
    listenTo(this, (control) => this.change(control));
  }
}
