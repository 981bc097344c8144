import { actorParts, GritActorSheet } from "./actor-sheet.ts";
import type { SheetOptions } from "./life-cycle.ts";

export class NpcSheet extends GritActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["grit-npc", "grit-fighter"],
    position: { width: 620, height: 680 },
  };
  static override PARTS = actorParts("actor/npc-header");

  protected readonly front = "block";
}
