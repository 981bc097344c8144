import { isPhysical, type ItemState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Act } from "../../core/panel.ts";
import type { Deed, RuleCommand } from "../../core/rule-commands.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";
import { addCraft, EXAMINE, newDay } from "./examine.ts";
import { unknownOf, type Identifying } from "./identifying.ts";

const commands = onDemand(() => import("./veil-commands.ts"));
const panels = onDemand(() => import("./veil-panels.ts"));
const examining = onDemand(() => import("./examine-work.ts"));

export function dmAct({ uuid }: ItemState, command: string, label: string, more: Partial<Act> = {}): Act {
  return { label: text(label), dm: true, command, ...more, args: { item: uuid, ...more.args } };
}

/** The one button that makes a magic item unidentified, or wholly known. */
export function veilAct(item: ItemState, look?: Act["look"]): Act {
  return unknownOf(item).length
    ? dmAct(item, "reveal-item", "veil.revealAll", { icon: "eye", look })
    : dmAct(item, "veil-item", "veil.hide", { icon: "eye-slash", look });
}

export const VEIL_COMMANDS: Record<string, RuleCommand> = {
  "veil-item": { dm: true, run: commands.veilItem },
  "hand-out-veiled": { dm: true, run: commands.handOut },
  "reveal-item": { dm: true, run: commands.reveal },
  "edit-veil": { dm: true, run: commands.editVeil },
  "add-complexity": { dm: true, run: commands.addComplexity },
  "edit-complexity": { dm: true, run: commands.editComplexity },
  "remove-complexity": { dm: true, run: commands.removeComplexity },
  "allow-examining": { dm: true, run: commands.allowExamining },
};

export const VEIL_DEEDS: Record<string, Deed> = { [EXAMINE]: examining.examineItem };

/** What the rules for items and for potions do alike. */
export const VEILING: Pick<Rule, "needs" | "prepareRoll" | "onRest" | "itemActs" | "panels"> & ThisType<Identifying> = {
  needs: ["professions"],
  onRest: newDay,
  prepareRoll(roll) {
    addCraft(this, roll);
  },
  itemActs(item) {
    return isPhysical(item) && item.system.magical && this.takes(item) ? [veilAct(item, "tool")] : [];
  },
  panels() {
    return { item: (view) => panels.itemPanels(this, view), inventory: (view) => panels.goodsPanels(this, view) };
  },
};
