import { onDemand } from "../../core/on-demand.ts";
import { text } from "../../core/text.ts";
import { granting, GRANTS, growthViews, held, type GrowthRule } from "./granting.ts";

const work = onDemand(() => import("./archetypes-work.ts"));

export const ARCHETYPES = ["faction", "domain", "pact"] as const;

/** A character has one faction, domain or pact, whose perks are paid for in soul essence. */
export const archetypes: GrowthRule = {
  id: "archetypes",
  options: {},
  ...granting(...ARCHETYPES, "archetypePerk"),
  admit: work.admit,
  commands: () => ({ ...GRANTS, "soul-essence": { dm: true, run: work.award } }),
  panels() {
    return {
      career: (view) => {
        const tags = [{ label: text("growth.essence", { count: view.actor?.system.house.soulEssence ?? 0 }) }];
        const joined = view.actor && held(view.actor, ...ARCHETYPES).length > 0;
        return growthViews.heldPanel(this, view, joined ? { tags, acts: [growthViews.awardAct("soul-essence")] } : {});
      },
      item: (view) => growthViews.featureForm(this, view, { stored: growthViews.stored("growthEssence") }),
    };
  },
};
