import type { Derived } from "../../core/derive.ts";
import type { ActorState } from "../../core/model.ts";
import { GROWTH_ACTIONS, growthView } from "../builder/sheet-controls.ts";
import { rules } from "../settings.ts";
import { actorState } from "../state.ts";
import { template } from "../system.ts";
import { actorParts, GritActorSheet } from "./actor-sheet.ts";
import { playView } from "./play-view.ts";

const PARTS = actorParts("actor/character-header");

export class CharacterSheet extends GritActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["grit-character", "grit-fighter"],
    position: { width: 760, height: 760 },
    actions: GROWTH_ACTIONS,
  } as never;
  static override PARTS = {
    ...PARTS,
    header: { ...PARTS.header, templates: [...PARTS.header.templates, template("builder/growth")] },
  };

  protected readonly front = "play";

  protected override async _prepareContext(options: never) {
    const context = await super._prepareContext(options);
    return { ...context, growth: "header" in context && growthView(actorState(this.actor), this.isEditable) };
  }

  protected frontView(state: ActorState, derived: Derived) {
    return playView(state, derived, rules());
  }
}
