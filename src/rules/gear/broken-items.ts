import { isPhysical, type ItemState } from "../../core/model.ts";
import type { Rule } from "../../core/rule.ts";

/** Exactly half its hit points is whole. */
function isBroken(item: ItemState): boolean {
  return isPhysical(item) && item.system.hp.value * 2 < item.system.hp.max;
}

/** An item below half its hit points works badly, and at 0 not at all. */
export const brokenItems: Rule<{ penalty: number; worth: number }> = {
  id: "broken-items",
  options: { penalty: 2, worth: 75 },
  limits: { penalty: { min: 0, max: 10 }, worth: { min: 0, max: 100 } },
  itemCondition(condition, item) {
    if (!isBroken(item)) return;
    const destroyed = item.system.hp.value === 0;
    Object.assign(condition, { broken: true, destroyed, charges: 2, worth: destroyed ? 0 : this.options.worth / 100 });
  },
  adjustArmor(parts, armor, bonus) {
    if (isBroken(armor) && bonus > 0) parts.push({ source: this.id, name: armor.name, value: -Math.ceil(bonus / 2) });
  },
  adjustCheckPenalty(parts, armor) {
    if (isBroken(armor)) parts.push({ source: this.id, name: armor.name, value: -armor.system.checkPenalty });
  },
  prepareRoll(roll) {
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
};
