import type { Draft } from "../../core/draft.ts";
import type { Panel, View } from "../../core/panel.ts";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { Award } from "./granting-work.ts";
import { isKind, type Feature } from "./granting.ts";
import { awardAct } from "./views.ts";

function standing({ world: { house } }: Draft, step: number) {
  return { renown: house.renown, level: 1 + Math.floor(house.renown / step) };
}

export function renownView({ game }: View, step: number): Pick<Panel, "meter" | "acts"> {
  const now = standing(game, step);
  return {
    meter: { value: now.renown % step, max: step, label: text("growth.renown", { ...now, next: now.level * step }) },
    acts: [awardAct("renown")],
  };
}

export function admit(draft: Draft, item: Feature, step: number): void {
  const { level } = standing(draft, step);
  const least = item.system.house.growthLevel;
  if (isKind(item, ["partyPerk"]) && level < least) throw new Refusal("partyLevel", { item: item.name, least, level });
}

export const award = taking(Award, (draft, _actor: unknown, { by }, step: number) => {
  const { house } = draft.world;
  house.renown = Math.max(house.renown + by, 0);
  draft.announce(text("growth.panel.renown"));
  draft.say(text("growth.renownNow", standing(draft, step)));
});
