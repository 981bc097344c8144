import {
  identifierOf,
  isDormant,
  proficiencyPart,
  Refusal,
  registerRule,
  type ActorState,
  type ItemState,
} from "../../core/index.ts";
import { granting, held, isKind, type Feature, type GrowthRule } from "./granting.ts";
import { HOUSE } from "./professions-state.ts";
import { featureForm, heldPanel, stored } from "./views.ts";

/** `identifier` is a profession's, such as "weaponsmith" or "alchemist". Nobody has one while the rule is off. */
export function hasProfession(actor: ActorState, identifier: string): boolean {
  return held(actor, "profession").some((item) => identifierOf(item) === identifier && !isDormant(item, actor));
}

/** The specialization, or else the profession, that works with the tool of this identifier. */
export function tradeWith(actor: ActorState, tool: string): ItemState | undefined {
  return [...held(actor, "specialization"), ...held(actor, "profession")].find(
    (item) => item.system.house.growthTool === tool && !isDormant(item, actor),
  );
}

type Options = { profession: number; specialization: number; combination: number };

function admit(actor: ActorState, item: Feature, options: Options): void {
  const kind = item.system.house.growthKind as keyof Options;
  const count = held(actor, kind).length;
  const about = { name: actor.name, item: item.name };
  if (count >= options[kind]) throw new Refusal(`most.${kind}`, { ...about, count: options[kind] });
  if (kind === "specialization" && held(actor, "profession").length <= count) throw new Refusal("noProfession", about);
  if (kind === "combination" && held(actor, "specialization").length < 2)
    throw new Refusal("twoSpecializations", about);
}

const GRANTED = granting("profession", "specialization", "combination");

/** A profession brings proficiency with its tool, and a specialization doubles that. */
export const professions: GrowthRule<Options> = {
  id: "professions",
  options: { profession: 3, specialization: 2, combination: 1 },
  limits: { profession: { min: 1, max: 10 }, specialization: { min: 0, max: 10 }, combination: { min: 0, max: 5 } },
  ...GRANTED,
  admit(_draft, actor, item) {
    admit(actor, item, this.options);
  },
  on: {
    ...GRANTED.on,
    prepare(roll) {
      const { actor, item: tool, test } = roll;
      const trade = tool?.type === "tool" && test?.kind === "check" && tradeWith(actor, identifierOf(tool));
      if (!trade) return;
      const due = proficiencyPart(actor, isKind(trade, ["specialization"]) ? 2 : 1).value;
      const had = test.modifiers.find(({ source }) => /proficiency|expertise/i.test(source))?.value ?? 0;
      if (due > had) test.modifiers.push({ source: "item", name: trade.name, value: due - had });
      roll.proficient = true;
    },
  },
  panels() {
    return {
      career: (view) => heldPanel(this, view),
      item: (view) => featureForm(this, view, { stored: stored("growthTool") }),
    };
  },
};

registerRule(professions, { topic: "growth", books: ["fiberverse"], position: 82, house: HOUSE });
