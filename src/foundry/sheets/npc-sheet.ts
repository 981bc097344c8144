import type { Derived } from "../../core/derive.ts";
import type { ActorState } from "../../core/model.ts";
import { rules } from "../settings.ts";
import { enrich } from "../system.ts";
import { actorParts, GritActorSheet } from "./actor-sheet.ts";
import { statBlockView } from "./play-view.ts";

export class NpcSheet extends GritActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["grit-npc", "grit-fighter"],
    position: { width: 620, height: 680 },
  } as never;
  static override PARTS = actorParts("actor/npc-header");

  protected readonly front = "block";

  protected frontView(state: ActorState, derived: Derived) {
    return statBlockView(state, derived, rules(), ({ system }) => enrich(system.description, this.actor));
  }
}
