import type { Data } from "../../shared/data.ts";
import { getDocumentClass } from "../state.ts";
import type { Collection } from "../utils/collection.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { common, EmbeddedCollectionField, image, listed, typed } from "./fields.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare img: string;
  declare sort: number;
  declare effects: Collection<ActiveEffect>;

  static override defineSchema() {
    return {
      ...common(),
      ...listed(),
      ...typed("Item"),
      img: image((source: Data) => (getDocumentClass("Item") as typeof Item).getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData(): object {
    return this.system;
  }
}
