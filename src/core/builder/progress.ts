import { levelOf } from "../creature/abilities.ts";
import { identifierOf } from "../creature/values.ts";
import type { Progress } from "../extension/character-events.ts";
import { emit, type Events } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";
import type { ActorState, ItemOf, ItemState } from "../model/state.ts";

/** The experience points at which each level begins. */
export const EXPERIENCE = [
  0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000, 100000, 120000, 140000, 165000, 195000, 225000,
  265000, 305000, 355000,
];
export const HIGHEST_LEVEL = EXPERIENCE.length;

function advancementOf(actor: ActorState, rules: Rules): Events["advancement"] {
  const earned = EXPERIENCE.filter((xp) => xp <= actor.system.details.xp).length;
  return emit(rules, "advancement", { actor, progress: { by: "experience", earned } });
}

/** `next` is the next level's threshold, and `due` says that it has been earned. */
export function progressOf(actor: ActorState, rules: Rules): Progress & { next?: number; due: boolean } {
  const level = levelOf(actor);
  const { progress } = advancementOf(actor, rules);
  return { ...progress, next: EXPERIENCE[level], due: progress.earned > level };
}

/** The uuid of a subclass that the character may change to. */
export function earnedSubclass(actor: ActorState, rules: Rules): string | undefined {
  return advancementOf(actor, rules).subclass;
}

/** A character made by hand has the features of a subclass, but not its entry. */
export function isFollowed(actor: ActorState, of: ItemOf<"class">, { system }: ItemOf<"subclass">): boolean {
  const from = of.system.advancement.find(({ kind }) => kind === "subclass")?.level;
  const first = system.advancement.flatMap(({ kind, level, values }) =>
    kind === "feature" && level === from ? values : [],
  );
  return (
    system.of === identifierOf(of) && actor.items.some(({ type, name }) => type === "feature" && first.includes(name))
  );
}

/** The class in which this entry would take the place of another subclass, if there is one. */
export function classToChange(actor: ActorState, item: ItemState): ItemOf<"class"> | undefined {
  if (item.type !== "subclass" || actor.type !== "character") return undefined;
  const of = actor.items.filter((own) => own.type === "class").find((own) => identifierOf(own) === item.system.of);
  const own = actor.items.find((one) => one.type === "subclass" && one.system.of === item.system.of);
  if (!of || own) return own?.name === item.name ? undefined : of;
  const due = of.system.advancement.some(({ kind, level }) => kind === "subclass" && level <= of.system.levels);
  return due && !isFollowed(actor, of, item) ? of : undefined;
}
