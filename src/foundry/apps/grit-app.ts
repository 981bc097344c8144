import { forClick } from "../refusals.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Control = HTMLInputElement | HTMLSelectElement;

/** Runs `change` for each edited control. A refusal is told, and `redraw` puts the stored value back. */
export function listenForChanges(element: HTMLElement, change: (control: Control) => Promise<unknown>, redraw: () => unknown): void {
  element.addEventListener("change", (event) => {
    void forClick(async () => {
      try {
        await change(event.target as Control);
      } catch (error) {
        await redraw();
        throw error;
      }
    });
  });
}

/** Wraps each handler so that a refusal is told, and gives it the application and the pressed element's data. */
export function actionsOf<App>(handlers: Record<string, (app: App, data: DOMStringMap, event: PointerEvent) => unknown>) {
  const wrap = (handler: (typeof handlers)[string]) =>
    function (this: App, event: PointerEvent, target: HTMLElement): Promise<void> {
      return forClick(() => handler(this, target.dataset, event));
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, wrap(handler)]));
}

/** A window that saves each control as it is changed. */
export abstract class GritApp extends HandlebarsApplicationMixin(ApplicationV2) {
  protected abstract view(): object;
  protected abstract change(control: Control): Promise<unknown>;

  protected override async _prepareContext(options: never) {
    return { ...(await super._prepareContext(options)), ...this.view() };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options as never);
    listenForChanges(this.element, (control) => this.change(control), () => this.render());
  }
}
