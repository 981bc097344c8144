import { onDemand } from "../../core/on-demand.ts";
import { text } from "../../core/text.ts";
import { granting, GRANTS, growthViews, type GrowthRule } from "./granting.ts";

const work = onDemand(() => import("./perks-work.ts"));

/** Perks for one character, and for the whole party as its renown raises its level. */
export const perks: GrowthRule<{ renown: number }> = {
  id: "perks",
  options: { renown: 10 },
  limits: { renown: { min: 1, max: 100 } },
  ...granting("perk", "partyPerk"),
  admit(draft, _actor, item) {
    work.admit(draft, item, this.options.renown);
  },
  commands() {
    return { ...GRANTS, renown: { dm: true, run: (...sent) => work.award(...sent, this.options.renown) } };
  },
  panels() {
    const step = this.options.renown;
    return {
      career: (view) => growthViews.heldPanel(this, view, work.renownView(view, step)),
      party: (view) => [{ id: "renown", label: text("growth.panel.renown"), ...work.renownView(view, step) }],
      item: (view) => growthViews.featureForm(this, view),
    };
  },
};
