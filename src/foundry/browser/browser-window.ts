import { Refusal } from "../../core/base/text.ts";
import { actionsOf, type Control } from "../controls/controls.ts";
import { GritApp } from "../panels/grit-app.ts";
import { hiddenEntries } from "../world/hidden-entries.ts";
import { forClick } from "../base/refusals.ts";
import { template } from "../base/system.ts";
import { readNumber } from "../base/typed-numbers.ts";
import { t } from "../base/words.ts";
import { loadCatalogue, type Catalogue } from "./catalogue.ts";
import { difficultyView } from "./difficulty.ts";
import { dropEncounter, MOST_OF_ONE } from "./encounter-drop.ts";
import { filtersView } from "./filters-view.ts";
import { applyFilters, CHOICES, withKind, type Filters } from "./filters.ts";
import { ENCOUNTER } from "./index.ts";
import { Results } from "./results.ts";

async function openEntry(uuid: string): Promise<void> {
  const found: unknown = await fromUuid(uuid as `Item.${string}`);
  if (!(found instanceof Item || found instanceof Actor)) throw new Refusal("entryGone");
  await (found.sheet as foundry.applications.api.ApplicationV2 | null)?.render({ force: true });
}

/** The search, the filters and the encounter outlast a closing of the window, but not a reload. */
export class CompendiumBrowser extends GritApp {
  static override DEFAULT_OPTIONS = {
    id: "grit5e-browser",
    classes: ["grit5e", "grit-browser"],
    window: { title: "GRIT.browser.title", icon: "fa-solid fa-book-open-reader", resizable: true },
    position: { width: 760, height: 700 },
    actions: actionsOf<CompendiumBrowser>({
      openEntry: (_app, { uuid = "" }) => openEntry(uuid),
      reset: (app) => app.ask({}).render(),
      more: (app, { uuid = "" }) => app.#setCount(uuid, (app.#counts.get(uuid) ?? 0) + 1).render(),
      fewer: (app, { uuid = "" }) => app.#setCount(uuid, (app.#counts.get(uuid) ?? 0) - 1).render(),
      place: (app, _data, { altKey }) => app.#place(altKey),
      disband: (app) => {
        app.#counts.clear();
        return app.render();
      },
    }),
  };

  static override PARTS = {
    results: { template: template("browser/results") },
    filters: { template: template("browser/filters"), templates: [template("parts/options")] },
    encounter: { template: template("browser/encounter") },
  };

  #catalogue: Catalogue | undefined;
  #results: Results | undefined;
  #query = "";
  #filters: Filters = {};
  /** The query and filters that the list answers. While they stay the same, it keeps its place. */
  #answered = "";
  /** The encounter, by the monsters' uuids. */
  readonly #counts = new Map<string, number>();

  /** Replaces the search and all filters, from the next render on. */
  ask({ search = "", kind }: { search?: string; kind?: string }): this {
    this.#query = search;
    this.#filters = { kind };
    return this;
  }

  focusSearch(): void {
    this.#results?.input.focus();
    this.#results?.input.select();
  }

  protected override _configureRenderOptions(options: { isFirstRender?: boolean; parts?: string[] }): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = options.parts?.filter((part) => part !== "results");
  }

  protected override async _prepareContext(options: never) {
    this.#catalogue = await loadCatalogue();
    return super._prepareContext(options);
  }

  protected view() {
    const monsters = this.#monsters();
    return {
      ...filtersView(this.#catalogue?.entries ?? [], this.#filters),
      isDm: game.user.isGM,
      encounter: monsters.length > 0 && { monsters, ...difficultyView(monsters) },
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => this.#onDrag(event));
    this.#results = new Results(this.element, {
      search: (query) => {
        this.#query = query;
        this.#answer();
      },
      open: (uuid) => void forClick(() => openEntry(uuid)),
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context as never, options as never);
    this.#answer();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#results?.stop();
    this.#results = undefined;
  }

  protected change({ dataset: { filter, uuid }, value, ariaLabel }: Control): Promise<void> {
    const number = (limits: object) => readNumber(value, ariaLabel ?? "", { min: 0, ...limits });
    if (uuid) this.#setCount(uuid, number({ integer: true, max: MOST_OF_ONE }));
    else if (filter === "kind") this.#filters = withKind(this.#catalogue?.entries ?? [], this.#filters, value);
    else if (filter && filter in CHOICES) this.#filters = { ...this.#filters, [filter]: value };
    else if (filter) this.#filters = { ...this.#filters, [filter]: value.trim() ? number({}) : undefined };
    return Promise.resolve();
  }

  #answer(): void {
    if (!this.#catalogue || !this.#results) return;
    const question = JSON.stringify([this.#query, this.#filters]);
    const hides = hiddenEntries();
    const found = applyFilters(this.#catalogue.search(this.#query), this.#filters).filter(
      ({ kind, name }) => !hides({ type: kind, name }),
    );
    if (this.#results.input.value !== this.#query) this.#results.input.value = this.#query;
    this.#results.show(found, { keepPlace: question === this.#answered });
    this.#answered = question;
  }

  #setCount(uuid: string, count: number): this {
    if (count > 0) this.#counts.set(uuid, Math.min(count, MOST_OF_ONE));
    else this.#counts.delete(uuid);
    return this;
  }

  #monsters() {
    return [...this.#counts].flatMap(([uuid, count]) => {
      const entry = this.#catalogue?.byUuid.get(uuid);
      if (entry?.cr === undefined) return [];
      const { name } = entry;
      const labels = {
        more: t("browser.more", { name }),
        fewer: t("browser.fewer", { name }),
        count: t("browser.howMany", { name }),
      };
      return [{ ...entry, cr: entry.cr, count, labels }];
    });
  }

  #gathered() {
    return { monsters: this.#monsters().map(({ uuid, count }) => ({ uuid, count })) };
  }

  async #place(hidden: boolean): Promise<void> {
    const { scene } = canvas;
    if (!scene) throw new Refusal("noScene");
    const middle = { x: (scene.width ?? 0) / 2, y: (scene.height ?? 0) / 2 };
    await dropEncounter(scene, { ...this.#gathered(), ...middle }, hidden);
  }

  #onDrag({ target, dataTransfer }: DragEvent): void {
    const source = (target as Partial<Element>).closest?.<HTMLElement>('[draggable="true"]');
    if (!source) return;
    const entry = this.#catalogue?.byUuid.get(source.dataset.uuid ?? "");
    const data = entry ? { type: entry.documentName, uuid: entry.uuid } : { type: ENCOUNTER, ...this.#gathered() };
    dataTransfer?.setData("text/plain", JSON.stringify(data));
  }
}
