import { proficiencyPart } from "../../core/abilities.ts";
import { isDormant } from "../../core/dormant.ts";
import type { ActorState, ItemState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import { identifierOf } from "../../core/values.ts";
import { granting, growthViews, held, isKind, type GrowthRule } from "./granting.ts";

const work = onDemand(() => import("./professions-work.ts"));

/** Such as "weaponsmith", "armorsmith" or "alchemist". Nobody has a profession while the rule is off. */
export function hasProfession(actor: ActorState, identifier: string): boolean {
  return held(actor, "profession").some((item) => identifierOf(item) === identifier && !isDormant(item, actor));
}

/** The specialization, or else the profession, that works with the tool of this identifier. */
export function tradeWith(actor: ActorState, tool: string): ItemState | undefined {
  return [...held(actor, "specialization"), ...held(actor, "profession")].find(
    (item) => item.system.house.growthTool === tool && !isDormant(item, actor),
  );
}

export type Options = { profession: number; specialization: number; combination: number };

/** A profession brings proficiency with its tool, and a specialization doubles that. */
export const professions: GrowthRule<Options> = {
  id: "professions",
  options: { profession: 3, specialization: 2, combination: 1 },
  limits: { profession: { min: 1, max: 10 }, specialization: { min: 0, max: 10 }, combination: { min: 0, max: 5 } },
  ...granting("profession", "specialization", "combination"),
  admit(_draft, actor, item) {
    work.admit(actor, item, this.options);
  },
  prepareRoll(roll) {
    const { actor, item: tool, test } = roll;
    const trade = tool?.type === "tool" && test?.kind === "check" && tradeWith(actor, identifierOf(tool));
    if (!trade) return;
    const due = proficiencyPart(actor, isKind(trade, ["specialization"]) ? 2 : 1).value;
    const had = test.modifiers.find(({ source }) => /proficiency|expertise/i.test(source))?.value ?? 0;
    if (due > had) test.modifiers.push({ source: "item", name: trade.name, value: due - had });
    roll.proficient = true;
  },
  panels() {
    return {
      career: (view) => growthViews.heldPanel(this, view),
      item: (view) => growthViews.featureForm(this, view, { stored: growthViews.stored("growthTool") }),
    };
  },
};
