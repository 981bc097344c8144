import { deepKeys, hasProperty } from "dot-prop";
import { Refusal } from "../../core/base/text.ts";
import type { Control } from "../controls/controls.ts";
import { DRAGGED_ROLL } from "../controls/hotbar.ts";
import { putsOff } from "../messages/refresh.ts";
import { forClick } from "../base/refusals.ts";
import { itemState } from "../world/state.ts";
import { template } from "../base/system.ts";
import { ACTOR_ACTIONS, changeOnActor } from "./actor-actions.ts";
import { actorView, type Front } from "./actor-view.ts";
import { editable, editorView, SHEET_PARTIALS } from "./common.ts";
import { addScroll, dropItem } from "./drops.ts";
import { SheetMixin, type SheetOptions } from "./life-cycle.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const PAGES = [
  "play",
  "stat-block",
  "inventory",
  "details",
  "usable",
  "vitals",
  "rule-row",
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

interface Rendering {
  parts?: string[];
  renderData?: object;
}

/** The paths that an update holds when damage or healing is all that happened. */
const WITH_A_HIT = /^(_id$|_stats\.|flags\.grit5e\.history|system\.attributes\.hp\.(value|temp)$)/;

/** `changed` is the actor's update, or a list when it is the actor's items or effects that changed. */
function isOnlyHitPoints(changed: object | undefined): boolean {
  if (!changed || Array.isArray(changed) || !hasProperty(changed, "system.attributes.hp")) return false;
  return deepKeys(changed).every((path) => WITH_A_HIT.test(path));
}

export abstract class GritActorSheet extends SheetMixin(
  HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2),
) {
  static override DEFAULT_OPTIONS: SheetOptions = { actions: ACTOR_ACTIONS };

  /** Only a type. Without it the type checker stalls on Foundry's two declarations of this method. */
  declare protected _preRender: (context: object, options: object) => Promise<void>;

  /** Whether the actor had hit points left when the sheet was last drawn. */
  #standing = false;

  protected abstract readonly front: Front;

  protected override _canRender(options: Rendering): false | void {
    return putsOff(this, options) ? false : super._canRender(options as never);
  }

  /** A hit that leaves its target standing changes only the header, unless the history is open. */
  protected override _configureRenderOptions(options: Rendering): void {
    super._configureRenderOptions(options as never);
    const spared = this.rendered && !this.actor.limited && this.chosenPage !== "history";
    if (spared && this.#standing && this.#isStanding && isOnlyHitPoints(options.renderData)) options.parts = ["header"];
  }

  get #isStanding(): boolean {
    return this.actor.system.attributes.hp.value > 0;
  }

  protected override async _prepareContext(options: Rendering) {
    const { actor, front, isEditable } = this;
    const limited = actor.limited && !actor.pack;
    const page = limited ? "story" : (this.chosenPage ?? front);
    const headerOnly = options.parts?.length === 1;
    this.#standing = this.#isStanding;
    return {
      ...(await super._prepareContext(options as never)),
      shows: page,
      name: actor.name,
      img: actor.img,
      editor: page === "story" && !headerOnly && (await editorView(actor, "system.details.biography")),
      ...(!limited && (await actorView(actor, { front, page, isEditable, headerOnly }))),
    };
  }

  protected change(control: Control): Promise<unknown> {
    return changeOnActor(this, control);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context as never, options as never);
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
        (this.chosenPage === "inventory" || this.actor.type === "party")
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
