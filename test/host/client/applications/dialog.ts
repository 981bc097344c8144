import type { Data } from "../../shared/data.ts";
import { h, withHTML } from "../dom.ts";
import { label } from "../i18n.ts";
import { fail, onlyIn } from "../strict.ts";
import { mergeObject } from "../utils/objects.ts";
import { cleanHTML } from "../utils/text.ts";
import { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { FormDataExtended } from "./form-data.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  renderOptions?: RenderOptions;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

function withButtons(config: DialogConfig, defaults: DialogButton[]): DialogConfig {
  const buttons = defaults.map((button) => ({ ...button, ...(config[button.action] as object) }));
  return mergeObject({ position: { width: 400 } }, { ...config, buttons: [...buttons, ...(config.buttons ?? [])] });
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  #listeners: Pick<DialogConfig, "render" | "close"> = {};

  static wait({ rejectClose = false, render, close, renderOptions, ...config }: DialogConfig): Promise<unknown> {
    if (renderOptions) onlyIn(14, "A dialog's renderOptions");
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        async submit(result: unknown) {
          await config.submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.#listeners = {
        render,
        close: (event) =>
          rejectClose ? reject(new Error("The dialog was dismissed.")) : resolve(close?.(event, dialog) ?? null),
      };
      dialog.render({ ...renderOptions, force: true }).catch(reject);
    });
  }

  static confirm(config: DialogConfig = {}): Promise<unknown> {
    const yes = { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true };
    const no = { action: "no", label: "No", icon: "fa-solid fa-xmark", callback: () => false, default: true };
    return this.wait(withButtons(config, [yes, no]));
  }

  static prompt(config: DialogConfig = {}): Promise<unknown> {
    return this.wait(
      withButtons(config, [{ action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true }]),
    );
  }

  static input(config: DialogConfig = {}): Promise<unknown> {
    const callback = (_: Event, button: HTMLButtonElement) => new FormDataExtended(button.form!).object;
    return this.prompt({ ...config, ok: { callback, ...(config.ok as object) } });
  }

  override async _renderHTML(_context: Data, _options: RenderOptions): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.options as DialogConfig;
    if (buttons.length === 0) fail("A dialog needs at least one button.");
    if (typeof content !== "string" && (content.localName !== "div" || content.hasAttributes())) {
      fail("A dialog's content element must be a <div> without attributes.");
    }
    // An element's markup is used, not the element: listeners on it are lost.
    const html = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const draw = (button: DialogButton) => {
      const onclick = (event: Event) => void this._onSubmit(event.currentTarget as HTMLButtonElement, event);
      const { action, type = "submit", disabled, icon } = button;
      const attributes = {
        type,
        disabled,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
        onclick,
      };
      return h("button", attributes, icon && h("i", { class: icon }), h("span", {}, label(button.label)));
    };
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit: (event: Event) => event.preventDefault() },
      withHTML(h("div", { class: "dialog-content standard-form" }), html),
      h("footer", { class: "form-footer" }, ...buttons.map(draw)),
    );
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLElement);
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    const element = this.element as HTMLDialogElement;
    if (this.options.modal) element.showModal();
    else element.show();
    this.setPosition({ left: undefined, top: undefined, ...this.options.position });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  override async _postRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.#listeners.render?.(new Event("render"), this);
  }

  override _onClose(_options: Data): void {
    this.#listeners.close?.(new Event("close"), this);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const { buttons = [], submit } = this.options as DialogConfig;
    const button = buttons.find(({ action }) => action === target.dataset.action)!;
    const result = (await button.callback?.(event, target, this)) ?? button.action;
    await submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}
