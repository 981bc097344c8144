import { sumOf } from "../base/numbers.ts";
import { Refusal, text, type Text } from "../base/text.ts";
import { abilityPart } from "../creature/abilities.ts";
import { bonusesOf, has, sourceOf, type HeldBonus } from "../creature/bonuses.ts";
import { canAct } from "../creature/conditions.ts";
import { DEATH_SAVE_DC } from "../creature/dying.ts";
import { hitDiceOf, nextHitDie } from "../creature/hit-dice.ts";
import { toolTraining } from "../creature/tool-training.ts";
import { flatPart, formulaFor, formulaOrNothing, highest, identifierOf } from "../creature/values.ts";
import { emit } from "../extension/events.ts";
import { withoutFailingRules } from "../extension/failures.ts";
import type { Rules } from "../extension/rule.ts";
import type { Action } from "../model/action.ts";
import { holds, type Tag } from "../model/bonus.ts";
import type { ActorState, ItemOf, ItemState } from "../model/state.ts";
import { checkBasis, modifiersOf, saveBasis, skillBasis, swayOf, type Basis } from "../stats/checks.ts";
import { BASIC_DCS, basicsOf, PLAIN_ACTION } from "./basic-actions.ts";
import type { DamageRoll, Test } from "./card.ts";
import { readChoices } from "./choice-ids.ts";
import type { Choices } from "./choices.ts";
import { paymentFor } from "./payment.ts";
import { attackBasis, damageRoll } from "./prepare-item.ts";
import type { RollRequest, Use } from "./request.ts";
import { retriesOf } from "./retries.ts";
import { isForWeapon, usageOf, type Usage } from "./usage.ts";

/** A roll that is being put together, before any die. */
export interface Prepared {
  actor: ActorState;
  request: RollRequest;
  title: Text;
  item?: ItemState;
  usage?: Usage;
  test?: Test;
  damage?: DamageRoll;
  tags: Tag[];
  /** Whether a check or save has whole proficiency. */
  proficient: boolean;
  /** It is a small task, such as drinking a potion, which a rule may let be paid for with movement. */
  minor?: boolean;
  choices: Choices;
}
type Outline = Pick<Prepared, "title" | "item" | "damage" | "usage"> & { d20?: [Test["kind"], Basis] };
/** What is true of the first target, and the marks that it bears for this attacker. */
export interface Against {
  tags: Tag[];
  marks: HeldBonus[];
}

export function testOf(actor: ActorState, kind: Test["kind"], basis: Basis, rules: Rules): Test {
  const { tags } = basis;
  const diceOf = ({ name, value }: HeldBonus) => formulaOrNothing(actor, value).dice.map((term) => ({ ...term, name }));
  const floors = [highest(actor, "dieAtLeast", tags), basis.proficient ? highest(actor, "reliable", tags) : undefined];
  const [reliable] = kind === "check" ? floors.flatMap((one) => one ?? []).toSorted((a, b) => b.value - a.value) : [];
  const least = kind === "check" ? highest(actor, "totalAtLeast", tags) : undefined;
  const inspiration = bonusesOf(actor, "inspiration", tags).find(({ effect }) => effect);
  return {
    kind,
    modifiers: modifiersOf(actor, basis),
    dice: bonusesOf(actor, "roll", tags).flatMap(diceOf),
    ...swayOf(actor, tags, rules),
    fails: kind === "attack" ? undefined : sourceOf(actor, "fail", tags),
    lucky: sourceOf(actor, "lucky", tags),
    floor: reliable && { source: { name: reliable.name }, face: reliable.value },
    least: least && { source: { name: least.name }, face: least.value },
    retries: retriesOf(actor, tags, rules),
    inspiration: inspiration?.effect ? { effect: inspiration.effect, dice: diceOf(inspiration) } : undefined,
  };
}

function findTool(actor: ActorState, name: string): ItemOf<"tool"> {
  const sets = actor.items
    .filter((item) => item.type === "tool")
    .filter((item) => item.id === name || identifierOf(item) === name);
  const tool = sets.find(({ system }) => system.quantity > 0) ?? sets[0];
  if (!tool) throw new Refusal("noTool", { name: actor.name, tool: name });
  return tool;
}

export const SENSE_TAGS = ["sight", "hearing", "smell"] as const;

/** Unless told which, a creature perceives with a keen sense, or else with the first that works. */
function senseOf(actor: ActorState, asked: readonly Tag[]): Tag[] {
  if (SENSE_TAGS.some((sense) => asked.includes(sense))) return [];
  const working = SENSE_TAGS.filter((sense) => !has(actor, "fail", ["check", sense]));
  const keen = working.find((sense) =>
    bonusesOf(actor, "advantage", ["check", "wis", "prc", sense]).some(({ when }) => when.includes(sense)),
  );
  return [keen ?? working[0] ?? "sight"];
}

function check(
  actor: ActorState,
  { ability, skill, tool, tags = [] }: Extract<RollRequest, { kind: "check" }>,
  rules: Rules,
): Outline {
  if (tool !== undefined) {
    const item = findTool(actor, tool);
    const proficient = toolTraining(actor, identifierOf(item));
    // A skill that is used with a tool takes the better of the two proficiencies.
    const basis = skill
      ? skillBasis(actor, skill, rules, ability, tags, proficient)
      : checkBasis(actor, ability ?? item.system.ability, rules, proficient, tags);
    return { title: text("title.tool", { name: item.name }), item, d20: ["check", basis] };
  }
  if (skill)
    return {
      title: text(`skill.${skill}`),
      d20: [
        "check",
        skillBasis(actor, skill, rules, ability, [...tags, ...(skill === "prc" ? senseOf(actor, tags) : [])]),
      ],
    };
  if (!ability) throw new Refusal("checkOfWhat");
  return { title: text(`title.check.${ability}`), d20: ["check", checkBasis(actor, ability, rules, 0, tags)] };
}

export function nimblest(actor: ActorState, rules: Rules): "ath" | "acr" {
  const total = (skill: "ath" | "acr") => sumOf(modifiersOf(actor, skillBasis(actor, skill, rules))).total;
  return total("acr") > total("ath") ? "acr" : "ath";
}

/** An item's plain use is its first action that is not a rider. */
export function findAction(
  actor: ActorState,
  request: Pick<Use, "item" | "action">,
): { item: ItemState; action: Action } {
  const item = (request.item.startsWith("basic-") ? basicsOf(actor) : actor.items).find(
    ({ id }) => id === request.item,
  );
  if (!item) throw new Refusal("gone");
  const action = item.system.actions.find(({ id, kind }) =>
    request.action === undefined ? kind !== "rider" : id === request.action,
  );
  if (action?.kind === "rider") throw new Refusal("riderAlone", { name: item.name });
  if (action) return { item, action };
  if (request.action !== undefined) throw new Refusal("noAction", { name: item.name, action: request.action });
  const shown = item.system.actions.length > 0;
  return {
    item,
    action: {
      ...PLAIN_ACTION,
      activation: item.type === "spell" ? "action" : "free",
      pay: { ...PLAIN_ACTION.pay, with: shown ? "none" : "" },
    },
  };
}

/**
 * Most actions of one who cannot act get only a warning. Stabilizing is refused, or the dying would stabilize
 * themselves.
 */
function unableToStabilize(actor: ActorState, { activation, effects }: Action): Refusal | undefined {
  const stabilizes = activation !== "free" && effects.some((effect) => holds(effect, "stabilized"));
  return stabilizes && !canAct(actor) ? new Refusal("cannotStabilize", { name: actor.name }) : undefined;
}

function use(actor: ActorState, request: Use, rules: Rules, against: Against): Outline {
  const { item, action } = findAction(actor, request);
  const payment = paymentFor(actor, item, action, request, rules);
  const lack = unableToStabilize(actor, action) ?? payment.lack;
  const usage = usageOf(actor, item, action, request, { ...payment, lack });
  const label = request.offHand ? "GRIT.ui.offHand" : action.name;
  const title = label
    ? text("title.action", { name: item.name, action: label })
    : text("title.item", { name: item.name });
  const outline = {
    title,
    item,
    usage,
    damage: damageRoll(usage, [...usage.tags, ...against.tags], action.kind === "attack" ? against.marks : []),
  };
  if (action.kind === "attack") {
    const basis = attackBasis(usage);
    // Of the bonuses that depend on the target, only those to the roll are added here. Advantage is stored with each
    // target.
    const aimed = bonusesOf(actor, "roll", [...usage.tags, ...against.tags]).filter(({ when }) =>
      when.some((tag) => against.tags.includes(tag)),
    );
    return {
      ...outline,
      d20: [
        "attack",
        {
          ...basis,
          parts: [
            ...basis.parts,
            ...aimed.filter((bonus) => isForWeapon(usage, bonus)).map((bonus) => flatPart(actor, bonus)),
          ],
        },
      ],
    };
  }
  if (action.kind !== "check") return outline;
  const skill = item.id === "basic-escape" ? nimblest(actor, rules) : action.check.skill;
  return {
    ...outline,
    d20: [
      "check",
      skill
        ? skillBasis(actor, skill, rules, action.ability ? usage.ability : undefined)
        : checkBasis(actor, usage.ability ?? "str", rules),
    ],
  };
}

function outlineOf(actor: ActorState, request: RollRequest, rules: Rules, against: Against): Outline {
  switch (request.kind) {
    case "check":
      return check(actor, request, rules);
    case "resist":
      return check(actor, { kind: "check", skill: nimblest(actor, rules) }, rules);
    case "save":
      return {
        title: text(`title.save.${request.ability}`),
        d20: ["save", saveBasis(actor, request.ability, request.tags)],
      };
    case "death":
      return { title: text("title.death"), d20: ["death", { parts: [], tags: ["save", "death"], proficient: false }] };
    case "luck":
      return { title: text("title.luck") };
    case "hitDie": {
      const faces = (nextHitDie(actor, request.faces) ?? hitDiceOf(actor)[0])?.faces ?? 8;
      const parts = [{ type: "" as const, dice: [{ count: 1, faces }], modifiers: [abilityPart(actor, "con")] }];
      const doubled = sourceOf(actor, "doubledHitDice");
      return { title: text("title.hitDie"), damage: { healing: true, doubled, bypasses: [], parts } };
    }
    case "use":
      return use(actor, request, rules, against);
  }
}

function addWeapon(test: Test, { actor, item, tags }: Usage): void {
  const weapon = item.type === "weapon" ? item.system : undefined;
  const critical = Math.min(
    weapon?.critical ?? 20,
    ...bonusesOf(actor, "critical", tags).map(({ value }) => formulaOrNothing(actor, value).flat || 20),
  );
  if (critical < 20) test.critical = critical;
  const small = actor.system.traits.size === "sm" || actor.system.traits.size === "tiny";
  if (small && weapon?.properties.includes("hvy")) test.disadvantage.push("heavy");
}

export function withRequested(
  test: Test,
  actor: ActorState,
  { dc, advantage, disadvantage, bonus }: RollRequest,
): Test {
  if (test.kind !== "attack") test.dc = dc ?? (test.kind === "death" ? DEATH_SAVE_DC : undefined);
  if (advantage) test.advantage.push("chosen");
  if (disadvantage) test.disadvantage.push("chosen");
  if (!bonus?.trim()) return test;
  const { dice, flat } = formulaFor(actor, bonus);
  test.dice.push(...dice);
  test.modifiers.push({ source: "situational", value: flat });
  return test;
}

function prepareOnce(actor: ActorState, request: RollRequest, rules: Rules, against: Against): Prepared {
  const { d20, ...outline } = outlineOf(actor, request, rules, against);
  const luck: Test | undefined =
    request.kind === "luck" ? { kind: "luck", modifiers: [], dice: [], advantage: [], disadvantage: [] } : undefined;
  const test = d20 ? testOf(actor, ...d20, rules) : luck;
  const { tags = [], proficient = false } = d20?.[1] ?? {};
  const roll = { ...outline, actor, request, test, tags, proficient, choices: readChoices(request.choices) };
  if (request.title)
    roll.title = text(request.title, request.about === undefined ? undefined : { name: request.about });
  if (test?.kind === "attack" && roll.usage) addWeapon(test, roll.usage);
  if (test) withRequested(test, actor, { ...request, dc: request.dc ?? BASIC_DCS[roll.item?.id ?? ""] });
  emit(rules, "prepare", roll);
  // Nothing adds to pure damage: no ability modifier, no magic bonus, no rule.
  for (const part of roll.damage?.parts ?? [])
    if (part.pure) part.modifiers = part.modifiers.filter(({ ofFormula }) => ofFormula);
  for (const entry of [test, ...(roll.damage?.parts ?? [])]) {
    if (entry) entry.modifiers = entry.modifiers.filter(({ value }) => value !== 0);
  }
  return roll;
}

/** Everything about a roll that is known before its dice. Sheets show it; cards start from it. */
export function prepare(
  actor: ActorState,
  request: RollRequest,
  rules: Rules,
  against: Against = { tags: [], marks: [] },
): Prepared {
  return withoutFailingRules(() => prepareOnce(actor, request, rules, against));
}
