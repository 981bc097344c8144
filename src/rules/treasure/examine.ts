import * as v from "valibot";
import {
  isPhysical,
  isVeiled,
  proficiencyBonus,
  Refusal,
  SECONDS,
  text,
  trueName,
  withArgs,
  type ActorState,
  type Button,
  type Draft,
  type ItemState,
  type PhysicalItem,
  type Prepared,
  type Rolled,
} from "../../core/index.ts";
import { hasProfession } from "../growth/professions.ts";
import { amend, textOf, type Complexity } from "./complexities.ts";
import { KNOWLEDGE } from "./identify-items-state.ts";
import { carried, ruleFor, unknownOf, type Identifying } from "./identifying.ts";

export const EXAMINE = "examine-item";

/** Whether its bearer has reason to think that there is more to find. */
export function isPuzzle(item: ItemState): boolean {
  return isVeiled(item) || unknownOf(item).some(({ skills }) => skills.length > 0);
}

/** Why this character cannot examine it now. */
export function hindrance(actor: ActorState, { system }: PhysicalItem, time: number): Refusal | undefined {
  const { examined, mustTaste, tasters } = system.house;
  if (examined.some(({ id, at }) => id === actor.uuid && time - at < SECONDS.day))
    return new Refusal("examinedToday", { name: actor.name });
  return mustTaste && !tasters.includes(actor.uuid) ? new Refusal("tasteFirst") : undefined;
}

/** The item that this roll examines, if it is in this rule's charge. */
function subjectOf(rule: Identifying, { actor, request: { consequence } }: Prepared): PhysicalItem | undefined {
  const item =
    consequence?.id === EXAMINE ? actor.items.find(({ uuid }) => uuid === consequence.args?.item) : undefined;
  return item && isPhysical(item) && rule.takes(item) ? item : undefined;
}

export function addCraft(rule: Identifying, roll: Prepared): void {
  const item = subjectOf(rule, roll);
  const { actor, test, request } = roll;
  if (!item || !test || request.kind !== "check" || !request.skill) return;
  roll.title = text("title.examine", { name: item.name, skill: `GRIT.skill.${request.skill}` });
  if (rule.crafts(item).some((craft) => hasProfession(actor, craft)))
    test.modifiers.push({ source: "craft", value: proficiencyBonus(actor) });
  else test.disadvantage.push("noCraft");
  if (item.system.house.tasters.includes(actor.uuid)) test.advantage.push("tasted");
}

function checkFree(actor: ActorState, item: PhysicalItem, time: number): void {
  if (!isPuzzle(item)) throw new Refusal("nothingToLearn", { item: item.name });
  const refusal = hindrance(actor, item, time);
  if (refusal) throw refusal;
}

export function checkExamining(rule: Identifying, roll: Prepared, time: number): void {
  const item = subjectOf(rule, roll);
  if (!item) return;
  const { actor, request } = roll;
  if (request.kind !== "check" || request.skill !== request.consequence?.args?.skill) throw new Refusal("examineWith");
  checkFree(actor, item, time);
}

/** A long rest ends the day, as it does for what returns at dawn. */
export function newDay(actor: ActorState, kind: string): void {
  if (kind === "short") return;
  for (const { system } of actor.items) if (system.house.examined.length) system.house.examined = [];
}

export function examineButtons(item: PhysicalItem): Button[] {
  return KNOWLEDGE.map((skill) => ({
    label: text(`skill.${skill}`),
    hint: text("veil.examineHint"),
    roll: { kind: "check", skill, consequence: { id: EXAMINE, args: { item: item.uuid, skill } } },
  }));
}

/** Makes these complexities known, and says so. */
export function learn(draft: Draft, item: PhysicalItem, rows: readonly Complexity[]): void {
  const fresh = rows.filter(({ known }) => !known);
  if (!fresh.length) return;
  const isDisguised = () => ruleFor(draft.rules, item)?.disguise?.(item) !== undefined;
  const wasDisguised = isDisguised();
  amend(item, fresh, { known: true, stirred: false });
  if (wasDisguised && !isDisguised()) draft.say(text("veil.identified", { cover: item.name, name: trueName(item) }));
  const news = fresh.filter(({ kind, label }) => label || (kind !== "brew" && kind !== "nature"));
  draft.say(...news.map((row) => textOf(row, item)));
}

export const examineItem = withArgs(
  { item: v.string(), skill: v.picklist(KNOWLEDGE) },
  (draft, roller: string, { item: uuid, skill }, { total }: Rolled) => {
    const actor = draft.actor(roller);
    const item = carried(actor, uuid);
    const { time } = draft.now;
    const { house } = item.system;
    checkFree(actor, item, time);
    house.examined = [...house.examined.filter(({ id }) => id !== roller), { id: roller, at: time }];
    const found = unknownOf(item).filter(
      ({ dc, skills }) => skills.includes(skill) && total >= dc + house.brewModifier,
    );
    if (!found.length) draft.say(text("veil.nothing"));
    learn(draft, item, found);
  },
);
