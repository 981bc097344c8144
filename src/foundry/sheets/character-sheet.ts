import type { Derived } from "../../core/derive.ts";
import type { ActorState } from "../../core/model.ts";
import { rules } from "../settings.ts";
import { actorParts, GritActorSheet } from "./actor-sheet.ts";
import { playView } from "./play-view.ts";

export class CharacterSheet extends GritActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["grit-character", "grit-fighter"],
    position: { width: 760, height: 760 },
  } as never;
  static override PARTS = actorParts("actor/character-header");

  protected readonly front = "play";

  protected frontView(state: ActorState, derived: Derived) {
    return playView(state, derived, rules());
  }
}
