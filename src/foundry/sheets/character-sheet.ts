import { GROWTH_ACTIONS } from "./builder-controls.ts";
import { template } from "../base/system.ts";
import { actorParts, GritActorSheet } from "./actor-sheet.ts";
import type { SheetOptions } from "./life-cycle.ts";

const PARTS = actorParts("actor/character-header");

export class CharacterSheet extends GritActorSheet {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["grit-character", "grit-fighter"],
    position: { width: 760, height: 760 },
    actions: GROWTH_ACTIONS,
  };
  static override PARTS = {
    ...PARTS,
    header: { ...PARTS.header, templates: [...PARTS.header.templates, template("builder/growth")] },
  };

  protected readonly front = "play";
}
