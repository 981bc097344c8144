import { onDemand } from "../../core/on-demand.ts";
import { text } from "../../core/text.ts";
import { granting, GRANTS, growthViews, type GrowthRule } from "../growth/granting.ts";
import type { ProjectRule } from "./project.ts";

const work = onDemand(() => import("./magic-crafting-work.ts"));

/** A formula fixes the cost, the weeks and an exotic material. Neither helpers nor rolls shorten the work. */
export const magicCrafting: ProjectRule & GrowthRule = {
  id: "magic-crafting",
  needs: ["downtime"],
  options: {},
  ...granting("formula"),
  project: work.kind,
  commands: () => ({ ...GRANTS, "formula-makes": { dm: true, run: work.setResult } }),
  panels() {
    return {
      career: (view) => growthViews.heldPanel(this, view, {}, work.about),
      item: (view) =>
        growthViews.featureForm(this, view, {
          stored: growthViews.stored("formulaMakes", "formulaGold", "formulaWeeks", "formulaMaterial"),
          drop: { label: text("project.dropResult"), command: "formula-makes", args: { formula: view.item?.uuid } },
        }),
    };
  },
};
