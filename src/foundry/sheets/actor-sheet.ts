import { derive, type Derived } from "../../core/derive.ts";
import type { ActorState } from "../../core/model.ts";
import type { Place } from "../../core/panel.ts";
import { Refusal } from "../../core/text.ts";
import { actionsOf, listenForChanges, morphParts } from "../apps/controls.ts";
import { turnView } from "../combat/tracker.ts";
import { DRAGGED_ROLL } from "../hotbar.ts";
import { listenToPanels } from "../panels/acts.ts";
import { isUsed, panelsView } from "../panels/view.ts";
import { forClick } from "../refusals.ts";
import { rules } from "../settings.ts";
import { actorState, itemState } from "../state.ts";
import { template } from "../system.ts";
import { ACTOR_ACTIONS, changeOnActor, editable } from "./actor-actions.ts";
import { editorView, NO_SUBMIT, saveOpenEditor, SHEET_PARTIALS, tabsView } from "./common.ts";
import { detailsView } from "./details-view.ts";
import { addScroll, dropItem } from "./drops.ts";
import { effectsView } from "./effects-view.ts";
import { headerView } from "./header-view.ts";
import { historyView } from "./history-view.ts";
import { inventoryView } from "./inventory-view.ts";
import { spellsView } from "./spells-view.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const PAGES = [
  "play",
  "stat-block",
  "inventory",
  "details",
  "usable",
  "vitals",
  "spells",
  "effects",
  "basics",
  "members",
].map((name) => template(`actor/${name}`));

export function actorParts(header: string) {
  const templates = [...SHEET_PARTIALS, ...PAGES];
  return {
    header: { template: template(header), templates },
    body: { template: template("actor/body"), templates },
    editor: { template: template("parts/editor") },
  };
}

/** Only the open tab is drawn, so a long inventory costs nothing while it is out of sight. */
export abstract class GritActorSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["grit5e", "grit-sheet"],
    window: { resizable: true },
    form: NO_SUBMIT,
    actions: {
      ...ACTOR_ACTIONS,
      ...actionsOf<GritActorSheet>({
        async show(sheet, { page }) {
          await saveOpenEditor(sheet.actor, sheet.element);
          sheet.#page = page;
          await sheet.render();
          sheet.parts.body?.scrollTo(0, 0);
        },
      }),
    },
  };

  #page: string | undefined;

  /** The tab that the sheet opens on, and what it shows. */
  protected abstract readonly front: string;
  protected abstract frontView(state: ActorState, derived: Derived): object | Promise<object>;

  /** The tabs between the first and the story. */
  protected pagesOf({ items, system, type: kind }: ActorState): string[] {
    const casts = items.some(({ type }) => type === "spell") || Object.values(system.spells).some(({ max }) => max);
    const ruled: Place[] = kind === "character" ? ["health", "career"] : ["health"];
    return [...(casts ? ["spells"] : []), "inventory", "effects", ...ruled.filter(isUsed), "details"];
  }

  /** Where the rules put what they have for a tab. */
  protected placeOf(page: string): Place | undefined {
    return page === this.front
      ? "play"
      : (["inventory", "health", "career", "story", "details"] as const).find((id) => id === page);
  }

  protected override async _prepareContext(options: never) {
    const context = await super._prepareContext(options);
    const { actor } = this;
    const limited = actor.limited && !actor.pack;
    const page = limited ? "story" : (this.#page ?? this.front);
    const base = {
      ...context,
      name: actor.name,
      img: actor.img,
      editor: page === "story" && (await editorView(actor, "system.details.biography")),
    };
    if (limited) return base;
    const state = actorState(actor);
    const derived = derive(state, rules());
    const place = this.placeOf(page);
    const holder = { document: actor, actor: state };
    const panels = place && [...(place === "play" ? panelsView("turn", holder) : []), ...panelsView(place, holder)];
    return {
      ...base,
      header: headerView(state, derived, rules()),
      isCharacter: actor.type === "character",
      stored: actor._source.system,
      turn: turnView(state),
      pages: tabsView([this.front, ...this.pagesOf(state), "story", "history"], page),
      spells: page === "spells" && spellsView(state, derived, rules()),
      effects: page === "effects" && effectsView(actor, state),
      [this.front]: page === this.front && (await this.frontView(state, derived)),
      inventory: page === "inventory" && inventoryView(state, derived, rules()),
      details: page === "details" && detailsView(actor),
      [place === "play" ? "leading" : "panels"]: panels,
      history: page === "history" && { entries: historyView(actor) },
    };
  }

  protected override async _preRender(context: object, options: object): Promise<void> {
    await super._preRender(context as never, options as never);
  }

  protected override async _preClose(options: never): Promise<void> {
    await super._preClose(options);
    await saveOpenEditor(this.actor, this.element);
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    super._replaceHTML(morphParts(this.parts, result), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options as never);
    listenForChanges(
      this.element,
      (control) => changeOnActor(this, control),
      () => this.render(),
    );
    listenToPanels(this.element, () => this.render());
    this.element.addEventListener("dragstart", (event) => this.#drag(event));
  }

  /** A roll button drags its roll, for the hotbar. The rest of an item's row drags the item. */
  #drag(event: DragEvent): void {
    const { request, itemId = "" } = (event.target as HTMLElement).dataset ?? {};
    const data = request
      ? { type: DRAGGED_ROLL, actor: this.actor.uuid, request: JSON.parse(request) as unknown }
      : this.actor.items.get(itemId)?.toDragData();
    if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  /** A player may hand an item to a creature whose sheet they can only read. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropDocument(event: DragEvent, dropped: foundry.abstract.Document.Any): Promise<null> {
    const onto = (event.target as Element).closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    await forClick(() => {
      const spell =
        dropped instanceof Item &&
        dropped.type === "spell" &&
        (this.#page === "inventory" || this.actor.type === "party")
          ? itemState(dropped)
          : undefined;
      if (spell?.type === "spell") return addScroll(editable(this), spell);
      if (dropped instanceof Item) return dropItem(this.actor, dropped, onto, this.isEditable);
      if (dropped instanceof ActiveEffect && this.isEditable) return super._onDropDocument(event, dropped);
      throw new Refusal("badDrop", { name: dropped.name ?? "", kind: dropped.documentName });
    });
    return null;
  }
}
