import { abilityPart } from "../abilities.ts";
import { checkParts, saveParts, skillDisadvantage, skillParts } from "../checks.ts";
import { formulaData } from "../derive.ts";
import { DEATH_SAVE_DC } from "../dying.ts";
import { parseFormula } from "../formula.ts";
import type { ActorState, ItemOf } from "../model.ts";
import type { Preparation, Rules } from "../rule.ts";
import { Refusal, text, type Text } from "../text.ts";
import type { Test } from "./card.ts";
import { attackTest, damageRoll, plainTest } from "./prepare-item.ts";
import type { RollRequest } from "./request.ts";

type Draft = Pick<Preparation, "item" | "test" | "damage"> & { title: Text };
type Request<Kind> = Extract<RollRequest, { kind: Kind }>;

function findTool(actor: ActorState, name: string): ItemOf<"tool"> {
  const tools = actor.items.filter((item) => item.type === "tool");
  const tool = tools.find(({ id, system }) => id === name || system.identifier === name);
  if (!tool) throw new Refusal("noTool", { name: actor.name, tool: name });
  return tool;
}

function check(actor: ActorState, { ability, skill, tool }: Request<"check">, rules: Rules): Draft {
  if (tool !== undefined) {
    const item = findTool(actor, tool);
    const parts = checkParts(actor, ability ?? item.system.ability, rules, item.system.proficient);
    return { title: text("title.tool", { name: item.name }), item, test: plainTest("check", parts) };
  }
  if (skill) {
    const test = plainTest("check", skillParts(actor, skill, rules, ability));
    return { title: text(`skill.${skill}`), test: { ...test, disadvantage: skillDisadvantage(actor, skill, rules) } };
  }
  if (!ability) throw new Refusal("checkOfWhat");
  return { title: text(`title.check.${ability}`), test: plainTest("check", checkParts(actor, ability, rules)) };
}

function use(actor: ActorState, request: Request<"use">): Draft {
  const item = actor.items.find(({ id }) => id === request.item);
  if (!item) throw new Refusal("gone");
  const action = item.system.actions.find(({ id }) => request.action === undefined || id === request.action);
  if (!action && request.action !== undefined)
    throw new Refusal("noAction", { name: item.name, action: request.action });
  const title = action?.name
    ? text("title.action", { name: item.name, action: action.name })
    : text("title.item", { name: item.name });
  if (!action) return { title, item };
  const test = action.kind === "attack" ? attackTest(actor, item, action) : undefined;
  return { title, item, test, damage: damageRoll(actor, item, action) };
}

function draftOf(actor: ActorState, request: RollRequest, rules: Rules): Draft {
  switch (request.kind) {
    case "check":
      return check(actor, request, rules);
    case "save":
      return {
        title: text(`title.save.${request.ability}`),
        test: plainTest("save", saveParts(actor, request.ability)),
      };
    case "death":
      return { title: text("title.death"), test: { ...plainTest("death", []), dc: DEATH_SAVE_DC } };
    case "luck":
      return { title: text("title.luck"), test: plainTest("luck", []) };
    case "hitDie": {
      const dice = [{ count: 1, faces: actor.system.attributes.hd.faces }];
      const parts = [{ type: "" as const, dice, modifiers: [abilityPart(actor, "con")] }];
      return { title: text("title.hitDie"), damage: { healing: true, bypasses: [], parts } };
    }
    case "use":
      return use(actor, request);
  }
}

function addRequested(test: Test, actor: ActorState, { dc, advantage, disadvantage, bonus }: RollRequest): void {
  if (dc !== undefined && test.kind !== "attack") test.dc = dc;
  if (advantage) test.advantage.push("chosen");
  if (disadvantage) test.disadvantage.push("chosen");
  if (!bonus?.trim()) return;
  const { dice, flat } = parseFormula(bonus, formulaData(actor, 0));
  test.dice.push(...dice);
  test.modifiers.push({ source: "situational", value: flat });
}

/** Everything about a roll that is known before its dice. Sheets show it; cards start from it. */
export function prepare(actor: ActorState, request: RollRequest, rules: Rules): Preparation & { title: Text } {
  const draft = draftOf(actor, request, rules);
  const roll = { ...draft, actor, choices: [...new Set(request.choices)], charges: 1 };
  if (request.title) roll.title = text(request.title);
  if (roll.test) addRequested(roll.test, actor, request);
  for (const rule of rules) rule.prepareRoll?.(roll);
  for (const entry of [roll.test, ...(roll.damage?.parts ?? [])]) {
    if (entry) entry.modifiers = entry.modifiers.filter(({ value }) => value !== 0);
  }
  return roll;
}
