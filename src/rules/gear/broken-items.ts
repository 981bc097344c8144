import { isPhysical, registerRule, type ItemState } from "../../core/index.ts";
import type { ProjectRule } from "../downtime/project.ts";
import { repair } from "../downtime/repair.ts";

/** Exactly half its hit points is whole. */
function isBroken(item: ItemState): boolean {
  return isPhysical(item) && item.system.hp.value * 2 < item.system.hp.max;
}

/** An item below half its hit points works badly, and at 0 not at all. With `downtime`, it can be repaired. */
export const brokenItems: ProjectRule<{ penalty: number; worth: number; dc: number; fee: number }> = {
  id: "broken-items",
  options: { penalty: 2, worth: 75, dc: 15, fee: 10 },
  limits: {
    penalty: { min: 0, max: 10 },
    worth: { min: 0, max: 100 },
    dc: { min: 1, max: 30 },
    fee: { min: 0, max: 100 },
  },
  project: repair,
  on: {
    itemCondition(event) {
      if (!isBroken(event.item)) return;
      const destroyed = event.item.system.hp.value === 0;
      Object.assign(event, { broken: true, destroyed, charges: 2, worth: destroyed ? 0 : this.options.worth / 100 });
    },
    armor({ armor, bonus, ac, checks }) {
      if (!isBroken(armor)) return;
      if (bonus > 0) ac.push({ source: this.id, name: armor.name, value: -Math.ceil(bonus / 2) });
      checks.push({ source: this.id, name: armor.name, value: -armor.system.checkPenalty });
    },
    prepare(roll) {
      const { item, test, damage } = roll;
      if (!item || !isBroken(item)) return;
      const penalty = { source: this.id, name: item.name, value: -this.options.penalty };
      if (item.type === "tool" || item.type === "weapon") test?.modifiers.push(penalty);
      if (item.type !== "weapon" || !test) return;
      test.critical = undefined;
      if (!damage) return;
      damage.parts[0]?.modifiers.push(penalty);
      damage.plainCritical = this.id;
    },
  },
};

registerRule(brokenItems, { topic: "gear", books: ["fiberverse"], position: 47 });
