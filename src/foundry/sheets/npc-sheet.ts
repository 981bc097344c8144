import { actorParts, GritActorSheet } from "./actor-sheet.ts";

export class NpcSheet extends GritActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["grit-npc", "grit-fighter"],
    position: { width: 620, height: 680 },
  } as never;
  static override PARTS = actorParts("actor/npc-header");

  protected readonly front = "block";
}
