import { activeEffects, bonus } from "../../core/conditions.ts";
import type { Draft } from "../../core/draft.ts";
import { addEffect } from "../../core/lasting.ts";
import type { ActorState } from "../../core/model.ts";
import { text } from "../../core/text.ts";
import { endsOf } from "../../core/time.ts";
import { trainedTools } from "../../core/tool-training.ts";
import { trainedSkills } from "./proficiency.ts";
import { checkAble } from "./proficient-help.ts";

/** The help waits for the ally's next check in anything that the helper knows. A second helper takes the first's place. */
export function grant(draft: Draft, helper: ActorState, ally: ActorState, value: number, minutes: number): void {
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
