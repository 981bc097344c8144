import { isPhysical } from "../../core/model.ts";
import type { Rule } from "../../core/rule.ts";
import { addCraft, newDay } from "./examine.ts";
import type { Identifying } from "./identifying.ts";
import { veilAct, veilPanels } from "./veil-panels.ts";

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
    return veilPanels(this);
  },
};
