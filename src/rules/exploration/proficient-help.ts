import * as v from "valibot";
import {
  activeEffects,
  addEffect,
  addOption,
  basic,
  bonus,
  endsOf,
  identifierOf,
  listOf,
  Refusal,
  registerRule,
  rowsOf,
  targetOf,
  text,
  trainedTools,
  whole,
  withArgs,
  words,
  type ActorState,
  type Draft,
  type ItemOf,
  type Prepared,
  type Rule,
  type Values,
} from "../../core/index.ts";
import { trainedSkills } from "./proficiency.ts";

const HOUSE = {
  actor: {
    /** The tools that a helper is proficient with, by the id of the effect that holds their help. */
    helpedTools: rowsOf({ id: words(), tools: listOf(words()), bonus: whole() }),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const ID = "assist";
const ASSIST = basic(ID, {});

function forAttacksOnly(help: ItemOf<"feature">): ItemOf<"feature"> {
  const actions = help.system.actions.map((action) => ({
    ...action,
    effects: action.effects.map((effect) => ({
      ...effect,
      bonuses: effect.bonuses.filter(({ when }) => !when.includes("check")),
    })),
  }));
  return { ...help, system: { ...help.system, identifier: "helpAttack", actions } };
}

function checkAble(helper: ActorState): void {
  if (!trainedSkills(helper).length && !trainedTools(helper).length)
    throw new Refusal("noProficiency", { name: helper.name });
}

/** No tag names a tool, so help with one is kept beside its effect. A skill that is helped already gets no more. */
function toolHelp({ actor, item, tags }: Prepared) {
  const [help] = actor.system.house.helpedTools;
  const effect = help && actor.effects[help.id];
  if (!effect || effect.disabled || item?.type !== "tool" || !help.tools.includes(identifierOf(item))) return undefined;
  return effect.bonuses.some(({ when }) => when.every((tag) => tags.includes(tag))) ? undefined : { ...help, effect };
}

/**
 * The help waits for the ally's next check in anything that the helper knows. A second helper takes the first's place.
 */
function grant(draft: Draft, helper: ActorState, ally: ActorState, value: number, minutes: number): void {
  checkAble(helper);
  const id = draft.newId();
  const bonuses = trainedSkills(helper).map((skill) => ({ ...bonus("roll", "check", skill), value: String(value) }));
  const ends = endsOf(
    draft.now.turn ? { amount: 1, unit: "makerStart" } : { amount: minutes, unit: "minute" },
    draft.now,
  );
  const name = "GRIT.assist.effect";
  for (const [old, effect] of activeEffects(ally)) if (effect.name === name) ally.effects[old] = null;
  addEffect(draft, ally, id, { name, img: "", maker: helper.uuid, conditions: [], bonuses, ends, endsOn: "roll" });
  const tools = trainedTools(helper);
  ally.system.house.helpedTools = tools.length ? [{ id, tools, bonus: value }] : [];
  draft.announce(text("basic.assist.name"));
  draft.say(text("assist.granted", { name: helper.name, ally: ally.name, value }));
}

/** Helping a check takes proficiency in it, and gives a bonus that the DM sets in place of advantage. */
export const proficientHelp: Rule<{ most: number; minutes: number }> = {
  id: "proficient-help",
  options: { most: 3, minutes: 10 },
  limits: { most: { min: 1, max: 5 }, minutes: { min: 1, max: 600 } },

  basics: (actions) =>
    actions.flatMap((action) => (action.id === "basic-help" ? [forAttacksOnly(action), ASSIST] : action)),
  on: {
    prepare(roll) {
      const help = toolHelp(roll);
      if (help) roll.test?.modifiers.push({ source: "item", name: help.effect.name, value: help.bonus });
    },
    card({ card, roll, situation: { aims = [] } }) {
      const help = toolHelp(roll);
      if (help) card.spends.push({ kind: "end", effect: help.id });
      const { actor, item } = roll;
      if (item?.id !== ASSIST.id) return;
      const [ally, another] = aims.filter((aim) => aim.actor.uuid !== actor.uuid);
      if (!ally || another) throw new Refusal("assistWhom");
      checkAble(actor);
      card.targets = [targetOf(ally, actor.rules ?? [])];
      addOption(card.choices, ID);
    },
  },
  prompts({ choices, actor = "", targets: [ally = ""] }, game) {
    const [helper, helped] = choices.includes(ID) ? [game.findActor(actor), game.findActor(ally)] : [];
    if (!helper || !helped) return [];
    const buttons = Array.from({ length: this.options.most }, (_, index) => ({
      label: `+${index + 1}`,
      command: "grant-help",
      actor,
      args: { ally, bonus: index + 1 },
    }));
    return [{ id: `${ID}-${actor}`, label: text("assist.prompt", { name: helper.name, ally: helped.name }), buttons }];
  },
  commands() {
    const { most, minutes } = this.options;
    const Bonus = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
    return {
      "grant-help": {
        dm: true,
        run: withArgs({ ally: v.string(), bonus: Bonus }, (draft, helper: string | undefined, args) =>
          grant(draft, draft.actor(helper), draft.actor(args.ally), args.bonus, minutes),
        ),
      },
    };
  },
};

registerRule(proficientHelp, { topic: "exploration", books: ["orcon"], position: 63, house: HOUSE });
