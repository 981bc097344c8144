import type { Data } from "../../shared/data.ts";
import { closest, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../i18n.ts";
import { ui } from "../state.ts";
import { checkOverrides, fail, knownOptions, onlyIn, unimplemented } from "../strict.ts";
import { checkTooltips } from "../ui/tooltip.ts";
import { Queue } from "../utils/timing.ts";
import { closeEmptyWindows, openWindow, pageOf } from "./detached.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, placeWindow, type HeaderControl, type Position } from "./frame.ts";
import {
  mergeOptions,
  type ApplicationOptions,
  type FormConfig,
  type RenderOptions,
  type TabGroup,
} from "./options.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;
let topLayer = 100;

export class ApplicationV2 {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #queue = new Queue();
  #element: HTMLElement | null = null;
  #state = STATES.NONE;
  #minimized = false;

  constructor(options: Data = {}) {
    checkOverrides(new.target);
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    knownOptions("an application's form", this.options.form, "handler submitOnChange closeOnSubmit");
    if ("dragDrop" in this.options) fail("ApplicationV2 has no dragDrop option.");
    const taken = ["close", "tab", "toggleControls"].find((name) => name in this.options.actions);
    if (taken) fail(`The action name "${taken}" belongs to Foundry.`);
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return label(this.options.window.title);
  }

  get element(): HTMLElement {
    return this.#element!;
  }

  get form(): HTMLFormElement | null {
    const form = [this.#element, this.window.content].find((element) => element?.localName === "form");
    return (form as HTMLFormElement | undefined) ?? null;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get window() {
    const part = (selector: string) =>
      (this.hasFrame && this.#element?.querySelector<HTMLElement>(selector)) || undefined;
    return {
      header: part(".window-header"),
      title: part(".window-title"),
      close: part("[data-action=close]"),
      content: part(".window-content"),
    };
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.#minimized;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  _initializeApplicationOptions(given: Data): ApplicationOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const layers = chain
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"))
      .map((Class) => Class.DEFAULT_OPTIONS);
    const options = [...layers, given].reduce(mergeOptions, {}) as ApplicationOptions;
    options.uniqueId = String(++lastId);
    if (options.window.frame) options.classes.unshift("application");
    return options;
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#queue.add(async () => {
      const before = this.#state;
      try {
        await this.#render(given);
      } catch (error) {
        this.#state = before;
        console.error(error);
        throw error;
      }
      return this;
    });
  }

  renderChild(child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    onlyIn(14, "ApplicationV2#renderChild");
    return child.render({ force: true, ...options });
  }

  async detachWindow(): Promise<this> {
    onlyIn(14, "ApplicationV2#detachWindow");
    await openWindow(this.id, this.element.getBoundingClientRect());
    pageOf(this.id).body.append(this.element);
    return this.render({ position: { left: 0, top: 0 } });
  }

  async #render(options: RenderOptions): Promise<void> {
    const isFirstRender = (options.isFirstRender = this.#state <= STATES.NONE);
    if ((isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    if (isFirstRender) {
      if (instances.has(this.id)) fail(`Two open applications have the id "${this.id}".`);
      if (options.window?.windowId) onlyIn(14, "The render option windowId");
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.window.content ?? this.element, options);
    if (isFirstRender) await this._insertElement(this.element, options);
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    await this._postRender(context, options);
    checkTooltips(this.element);
  }

  #callHooks(event: string, ...args: unknown[]): void {
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain())
      Hooks.callAll(event + name, this, ...args);
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (this.#state <= STATES.NONE) return this;
      await this._preClose(options);
      this._tearDown(options);
      closeEmptyWindows();
      instances.delete(this.id);
      this.#element = null;
      this.#minimized = false;
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close");
      return this;
    });
  }

  setPosition(position: Position = {}): Position {
    if (this.options.window.positioned) placeWindow(this.element, Object.assign(this.position, position));
    return this.position;
  }

  /** The frame is given a greatest size, which a least size in a system's styles overrides. */
  async minimize(): Promise<void> {
    if (this.#minimized || !this.rendered || !this.options.window.minimizable) return;
    if (this.element.ownerDocument !== document) unimplemented("minimizing a popped-out window");
    this.#minimized = true;
    this.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    if (!this.rendered) fail("A window that is not open was maximized.");
    this.#minimized = false;
    this.classList.remove("minimized");
  }

  bringToFront(): void {
    if (this.hasFrame) this.element.style.zIndex = String((this.position.zIndex = ++topLayer));
  }

  changeTab(tab: string, group: string, _options: Data = {}): void {
    const links = [...this.element.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"][data-tab]`)];
    if (!links.some((link) => link.dataset.tab === tab))
      fail(`No ".tabs" link has the group "${group}" and the tab "${tab}".`);
    for (const element of [...links, ...this.element.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    if (!form || !this.options.form.handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _canRender(_options: RenderOptions): boolean | void {}

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const entries = tabs.map((tab): [string, Data] => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [
        tab.id,
        { ...(labelPrefix ? { label: `${labelPrefix}.${tab.id}` } : {}), ...tab, group, active, cssClass },
      ];
    });
    return Object.fromEntries(entries);
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    return this.hasFrame ? buildFrame(this, element) : element;
  }

  _updateFrame({ window }: RenderOptions): void {
    if (this.window.title && window?.title !== undefined) this.window.title.textContent = window.title;
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    return fail(`${this.constructor.name} must define _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    fail(`${this.constructor.name} must define _replaceHTML.`);
  }

  _insertElement(element: HTMLElement, options?: RenderOptions): void | Promise<void> {
    const page = pageOf(options?.window?.windowId);
    const existing = page.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else page.body.append(element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  _tearDown(_options: Data): void {
    this._removeElement(this.element);
  }

  _attachFrameListeners(): void {
    const { element, form, options } = this;
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    form?.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const name = target.dataset.action!;
    const action = this.options.actions[name];
    const { handler, buttons = [0] } = typeof action === "object" ? action : { handler: action };
    if (!buttons.includes(event.button)) return;
    if (name === "close") void this.close();
    else if (name === "toggleControls") this.element.querySelector(".controls-dropdown")?.classList.toggle("expanded");
    else if (name === "tab") this._onClickTab(event);
    else if (handler) void handler.call(this, event, target);
    else this._onClickAction(event, target);
  }

  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    this.changeTab(tab, group, { event });
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      if (error instanceof TypeError || error instanceof ReferenceError) console.error(error);
      return void ui.notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  addEventListener(type: string): void {
    unimplemented(`an application's "${type}" event`);
  }

  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
}
