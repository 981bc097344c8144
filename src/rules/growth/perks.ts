import {
  Refusal,
  registerRule,
  text,
  whole,
  withArgs,
  type Draft,
  type Panel,
  type Values,
  type View,
} from "../../core/index.ts";
import { Award, granting, GRANTS, isKind, type Feature, type GrowthRule } from "./granting.ts";
import { awardButton, featureForm, heldPanel } from "./views.ts";

const HOUSE = {
  world: { renown: whole() },
};

declare module "../../core/index.ts" {
  interface WorldHouse extends Values<typeof HOUSE.world> {}
}

function standing({ world: { house } }: Draft, step: number) {
  return { renown: house.renown, level: 1 + Math.floor(house.renown / step) };
}

function renownView({ game }: View, step: number): Pick<Panel, "meter" | "buttons"> {
  const now = standing(game, step);
  return {
    meter: { value: now.renown % step, max: step, label: text("growth.renown", { ...now, next: now.level * step }) },
    buttons: [awardButton("renown")],
  };
}

function admit(draft: Draft, item: Feature, step: number): void {
  const { level } = standing(draft, step);
  const least = item.system.house.growthLevel;
  if (isKind(item, ["partyPerk"]) && level < least) throw new Refusal("partyLevel", { item: item.name, least, level });
}

const award = withArgs(Award, (draft, _actor: unknown, { by }, step: number) => {
  const { house } = draft.world;
  house.renown = Math.max(house.renown + by, 0);
  draft.announce(text("growth.panel.renown"));
  draft.say(text("growth.renownNow", standing(draft, step)));
});

/** Perks for one character, and for the whole party as its renown raises its level. */
export const perks: GrowthRule<{ renown: number }> = {
  id: "perks",
  options: { renown: 10 },
  limits: { renown: { min: 1, max: 100 } },
  ...granting("perk", "partyPerk"),
  admit(draft, _actor, item) {
    admit(draft, item, this.options.renown);
  },
  commands() {
    return { ...GRANTS, renown: { dm: true, run: (...sent) => award(...sent, this.options.renown) } };
  },
  panels() {
    const step = this.options.renown;
    return {
      career: (view) => heldPanel(this, view, renownView(view, step)),
      party: (view) => [{ id: "renown", label: text("growth.panel.renown"), ...renownView(view, step) }],
      item: (view) => featureForm(this, view),
    };
  },
};

registerRule(perks, { topic: "growth", books: ["fiberverse"], position: 83, house: HOUSE });
