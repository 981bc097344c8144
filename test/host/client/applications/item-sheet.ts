import type { Data } from "../../shared/data.ts";
import type { Item } from "../documents/item.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["item"], position: { width: 480 } };

  get item(): Item {
    return this.document as Item;
  }

  get actor() {
    return this.item.actor;
  }
}
