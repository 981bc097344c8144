import type { Draft } from "../../core/draft.ts";
import type { Panel, View } from "../../core/panel.ts";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { Award, granting, GRANTS, growthViews, isKind, type GrowthRule } from "./granting.ts";

function standing({ world: { house } }: Draft, step: number) {
  return { renown: house.renown, level: 1 + Math.floor(house.renown / step) };
}

function renownView({ game }: View, step: number): Pick<Panel, "meter" | "acts"> {
  const now = standing(game, step);
  return {
    meter: { value: now.renown % step, max: step, label: text("growth.renown", { ...now, next: now.level * step }) },
    acts: [growthViews.awardAct("renown")],
  };
}

/** Perks for one character, and for the whole party as its renown raises its level. */
export const perks: GrowthRule<{ renown: number }> = {
  id: "perks",
  options: { renown: 10 },
  limits: { renown: { min: 1, max: 100 } },
  ...granting("perk", "partyPerk"),
  admit(draft, _actor, item) {
    const { level } = standing(draft, this.options.renown);
    const least = item.system.house.growthLevel;
    if (isKind(item, ["partyPerk"]) && level < least)
      throw new Refusal("partyLevel", { item: item.name, least, level });
  },
  commands() {
    const run = taking(Award, (draft, _actor: unknown, { by }) => {
      const { house } = draft.world;
      house.renown = Math.max(house.renown + by, 0);
      draft.announce(text("growth.panel.renown"));
      draft.say(text("growth.renownNow", standing(draft, this.options.renown)));
    });
    return { ...GRANTS, renown: { dm: true, run } };
  },
  panels() {
    const step = this.options.renown;
    return {
      career: (view) => growthViews.heldPanel(this, view, renownView(view, step)),
      party: (view) => [{ id: "renown", label: text("growth.panel.renown"), ...renownView(view, step) }],
      item: (view) => growthViews.featureForm(this, view),
    };
  },
};
