import {
  ABILITIES,
  basicsOf,
  keysOf,
  prepare,
  skillBasis,
  SKILLS,
  spellAbility,
  sumOf,
  type ActorState,
  type ItemState,
  type RollRequest,
  type Skill,
} from "../../core/index.ts";
import type { Choice, Way } from "./kind.ts";

type Roll = Pick<Way, "request" | "extras">;

export const CHECKS = [...keysOf(SKILLS), ...ABILITIES.map((id) => `check.${id}`)];
export const ANY_ROLL = [...CHECKS, ...ABILITIES.map((id) => `save.${id}`), "attack", "spell", "initiative"];

const skillOf = (id: string) => keysOf(SKILLS).find((skill) => skill === id);

function labelOf(id: string): string {
  return skillOf(id) ? `GRIT.skill.${id}` : id.includes(".") ? `GRIT.title.${id}` : `GRIT.scene.roll.${id}`;
}

export function rollChoices(ids: readonly string[]): Choice[] {
  return ids.map((id) => ({ id, label: labelOf(id) }));
}

export function isTrained(actor: ActorState, skills: readonly string[]): boolean {
  const known = skills.flatMap((id): Skill[] => [skillOf(id) ?? []].flat());
  return known.some((skill) => skillBasis(actor, skill, actor.rules ?? []).proficient);
}

function bonusOf(actor: ActorState, request: RollRequest): number {
  return sumOf(prepare(actor, request, actor.rules ?? []).test?.modifiers ?? []).total;
}

function bestWeapon(actor: ActorState): string | undefined {
  const bonus = ({ id }: ItemState) => bonusOf(actor, { kind: "use", item: id });
  return [...actor.items.filter(({ type }) => type === "weapon"), ...basicsOf(actor)]
    .filter(({ system }) => system.actions[0]?.kind === "attack")
    .toSorted((a, b) => bonus(b) - bonus(a))[0]?.id;
}

export function spellCheck(actor: ActorState, spell?: ItemState): Roll {
  const extras = { label: labelOf("spell"), spellCheck: true };
  return { request: { kind: "check", ability: spellAbility(actor, spell) }, extras };
}

/** `id` is one of `ANY_ROLL`, and `tool` the id of a tool that a check is made with. */
export function rollOf(actor: ActorState, id: string, tool?: string): Roll {
  const extras = { label: labelOf(id) };
  const ability = ABILITIES.find((known) => id.endsWith(`.${known}`));
  if (id === "spell") return spellCheck(actor);
  if (id === "attack")
    return { request: { kind: "check", ability: "str" }, extras: { ...extras, weapon: bestWeapon(actor) } };
  if (id === "initiative") {
    const modifiers = [{ source: "bonus", value: actor.system.attributes.init.bonus }];
    return { request: { kind: "check", ability: "dex", tags: ["initiative"] }, extras: { ...extras, modifiers } };
  }
  if (ability && id.startsWith("save")) return { request: { kind: "save", ability }, extras };
  return { request: { kind: "check", ability, skill: skillOf(id), tool }, extras };
}

export function bestFirst(actor: ActorState, ids: readonly string[], tool?: string): Choice[] {
  const bonus = (id: string) => bonusOf(actor, rollOf(actor, id, tool).request);
  return rollChoices(ids.toSorted((a, b) => bonus(b) - bonus(a)));
}
