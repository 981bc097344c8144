import type { Derived } from "../../core/derive.ts";
import type { ActorState, ItemState } from "../../core/model.ts";
import { rules } from "../settings.ts";
import { actorParts, GritActorSheet } from "./actor-sheet.ts";
import { statBlockView } from "./play-view.ts";

export class NpcSheet extends GritActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["grit-npc"], position: { width: 560, height: 680 } } as never;
  static override PARTS = actorParts("actor/npc-header");

  protected readonly front = "block";

  protected frontView(state: ActorState, derived: Derived) {
    const editor = foundry.applications.ux.TextEditor.implementation;
    const describe = ({ system }: ItemState) =>
      editor.enrichHTML(system.description, { secrets: this.actor.isOwner, relativeTo: this.actor });
    return statBlockView(state, derived, rules(), describe);
  }
}
