import { h, iconButton, withHTML } from "../dom.ts";
import { CONFIG } from "../state.ts";
import { unimplemented } from "../strict.ts";

/** A plain editable box with the attributes and the form behaviour of Foundry's editor. */
class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #value = "";
  #started = false;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.querySelector("[contenteditable]")?.innerHTML ?? this.#value;
  }

  get open(): boolean {
    return this.classList.contains("active");
  }

  connectedCallback(): void {
    if (this.#started) return;
    this.#started = true;
    this.#value = this.getAttribute("value") ?? "";
    this.classList.add("editor", "prosemirror");
    if (this.hasAttribute("toggled")) this.#show(this.innerHTML);
    else this.#edit();
  }

  #show(html: string): void {
    const toggle = iconButton("pen-to-square", "Edit", { class: "icon toggle", onclick: () => this.#edit() });
    this.replaceChildren(withHTML(h("div", { class: "editor-content" }), html), toggle);
    this.classList.replace("active", "inactive");
  }

  #edit(): void {
    const save = iconButton("floppy-disk", "Save", { "data-action": "save", onclick: () => this.#save() });
    const box = h("div", {
      class: "editor-content ProseMirror",
      contenteditable: "true",
      role: "textbox",
      "aria-label": "Text",
    });
    this.replaceChildren(h("menu", { class: "editor-menu" }, save), withHTML(box, this.#value));
    this.classList.remove("inactive");
    this.classList.add("active");
  }

  #save(): void {
    this.#value = this.value;
    if (this.hasAttribute("toggled")) this.#show(this.#value);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/** Calls its enricher's `onRender` each time that it enters the page. */
class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

const LEFT_OUT = `file-picker color-picker range-picker hue-slider multi-select multi-checkbox string-tags document-tags
  code-mirror document-embed secret-block formula-input`.split(/\s+/);

export function defineElements(): void {
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("enriched-content", EnrichedContentElement);
  for (const tag of LEFT_OUT) {
    customElements.define(
      tag,
      class extends HTMLElement {
        connectedCallback(): void {
          unimplemented(`the <${tag}> element`);
        }
      },
    );
  }
}
