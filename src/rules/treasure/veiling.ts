import { isPhysical, type Consequence, type RuleCommand } from "../../core/index.ts";
import { addCraft, EXAMINE, examineItem, newDay } from "./examine.ts";
import type { Identifying } from "./identifying.ts";
import {
  addComplexity,
  allowExamining,
  editComplexity,
  editVeil,
  handOut,
  removeComplexity,
  reveal,
  veilItem,
} from "./veil-commands.ts";
import { goodsPanels, itemPanels, veilButton } from "./veil-panels.ts";

export const VEIL_COMMANDS: Record<string, RuleCommand> = {
  "veil-item": { dm: true, run: veilItem },
  "hand-out-veiled": { dm: true, run: handOut },
  "reveal-item": { dm: true, run: reveal },
  "edit-veil": { dm: true, run: editVeil },
  "add-complexity": { dm: true, run: addComplexity },
  "edit-complexity": { dm: true, run: editComplexity },
  "remove-complexity": { dm: true, run: removeComplexity },
  "allow-examining": { dm: true, run: allowExamining },
};

export const VEIL_CONSEQUENCES: Record<string, Consequence> = { [EXAMINE]: examineItem };

/** What the rules for items and for potions do alike. */
export const VEILING: Pick<Identifying, "needs" | "on" | "mayDisguise" | "itemButtons" | "panels"> &
  ThisType<Identifying> = {
  needs: ["professions"],
  on: {
    rested: ({ actor, kind }) => newDay(actor, kind),
    prepare(roll) {
      addCraft(this, roll);
    },
  },
  mayDisguise: ({ system }) => system.house.complexities.length > 0,
  itemButtons(item) {
    return isPhysical(item) && item.system.magical && this.takes(item) ? [veilButton(item, "tool")] : [];
  },
  panels() {
    return { item: (view) => itemPanels(this, view), inventory: (view) => goodsPanels(this, view) };
  },
};
