import { asText, type Data } from "../../shared/data.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { Item } from "../documents/item.ts";
import { closest } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../page.ts";
import { game, getDocumentClass } from "../state.ts";
import { performIntegerSort } from "../utils/sorting.ts";
import type { RenderOptions } from "./options.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop } from "./drag-drop.ts";
import { getDragEventData } from "./text-editor.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["actor"], position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token() {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(".draggable"), drop: () => this._canDragDrop("") },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || !data.uuid) return;
    await this._onDropDocument(event, await getDocumentClass(asText(data.type)).fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, document: Document): Promise<unknown> {
    if (document.documentName === "Item") return this._onDropItem(event, document as Item);
    if (document.documentName === "ActiveEffect") return this._onDropActiveEffect(event, document);
    if (document.documentName === "Actor") return this._onDropActor(event, document);
    return document.documentName === "Folder" ? this._onDropFolder(event, document) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    if (!this.actor.isOwner || effect.parent === this.actor) return null;
    return getDocumentClass("ActiveEffect").create(effect.toObject(), { parent: this.actor });
  }

  async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Document): Promise<unknown> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)) ? item : null;
    const data = isV14 && item.pack ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();
    return getDocumentClass("Item").create(data, { parent: this.actor });
  }

  _onSortItem(event: DragEvent, item: Item): Promise<Document[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const itemIn = (element?: Element | null) => this.actor.items.get(element?.getAttribute("data-item-id"));
    const target = itemIn(row);
    if (!target || target === item) return undefined;
    const siblings = [...row!.parentElement!.children].flatMap((element) => itemIn(element) ?? []);
    const updates = performIntegerSort(item, { target, siblings }).map((each) => ({
      _id: each.target.id,
      ...each.update,
    }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
