import { deepClone, type Data } from "../../shared/data.ts";
import { fail, knownOptions } from "../strict.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions: [element: Element, top: number, left: number][];
}

function parsePart(id: string, html: string, { root }: Part): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  if (root) return holder;
  if (holder.children.length !== 1) fail(`Template part "${id}" must render a single HTML element.`);
  return holder.firstElementChild as HTMLElement;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map(
        (id) => this.#descriptors[id] ?? fail(`"${id}" is not one of the PARTS.`),
      );
      for (const part of parts) knownOptions("a part", part, "template id root classes templates scrollable");
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id] ?? fail(`"${id}" is not one of the PARTS.`);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const element = (rendered[id] = parsePart(id, html, part));
        if (this.form && element.matches("form, :has(form)")) fail(`Part "${id}" puts a form inside a form.`);
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        if (part.id) element.id = `${this.id}-${part.id}`;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#descriptors[id]!;
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = { scrollPositions: [] };
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const element = (this.#parts[id] = root ? content : fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
      }
    }

    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector<HTMLInputElement>(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.localName}[name="${CSS.escape(focused.name)}"]`;
      for (const selector of this.#descriptors[partId]?.scrollable ?? []) {
        const [before, after] = [prior, fresh].map((part) => (selector ? part.querySelector(selector) : part));
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, top, left] of state.scrollPositions) element.scrollTo(left, top);
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
