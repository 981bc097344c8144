import type { Condition } from "../model/config.ts";
import type { ActorState } from "../model/state.ts";
import type { Bonus, BonusKind, Tag } from "../model/bonus.ts";
import type { Effect, Form } from "../model/effect.ts";

export function bonus(kind: BonusKind, ...when: Tag[]): Bonus {
  return { kind, value: "", type: "", when };
}

const DEFENSELESS = [bonus("immobile"), bonus("exposed"), bonus("fail", "save", "str"), bonus("fail", "save", "dex")];
const SHAKEN = [bonus("disadvantage", "attack"), bonus("disadvantage", "check")];

export const CONDITION_BONUSES: Partial<Record<string, Bonus[]>> = {
  blinded: [bonus("disadvantage", "attack"), bonus("exposed"), bonus("fail", "check", "sight")],
  deafened: [bonus("fail", "check", "hearing")],
  frightened: SHAKEN,
  grappled: [bonus("immobile")],
  incapacitated: [bonus("noReactions")],
  invisible: [bonus("advantage", "attack"), bonus("guarded")],
  paralyzed: [...DEFENSELESS, bonus("helpless", "near")],
  petrified: [
    ...DEFENSELESS,
    bonus("resistance"),
    { ...bonus("immunity"), type: "poison" },
    { ...bonus("conditionImmunity"), value: "poisoned" },
  ],
  poisoned: SHAKEN,
  prone: [bonus("disadvantage", "attack"), bonus("exposed", "near"), bonus("guarded", "far")],
  restrained: [
    bonus("immobile"),
    bonus("exposed"),
    bonus("disadvantage", "attack"),
    bonus("disadvantage", "save", "dex"),
  ],
  stunned: DEFENSELESS,
  unconscious: [...DEFENSELESS, bonus("helpless", "near")],
};

/** What each level adds to those below it. The fourth halves the hit point maximum, and the sixth kills. */
export const EXHAUSTION_BONUSES = [
  [bonus("disadvantage", "check")],
  [bonus("speedHalved")],
  [bonus("disadvantage", "attack"), bonus("disadvantage", "save")],
  [],
  [bonus("immobile")],
];
export const EXHAUSTION = { halvesHitPoints: 4, kills: 6 };

const IMPLIED: Partial<Record<string, Condition[]>> = {
  paralyzed: ["incapacitated"],
  petrified: ["incapacitated"],
  stunned: ["incapacitated"],
  unconscious: ["incapacitated", "prone"],
  dead: ["incapacitated"],
};

export function effectsOn(actor: ActorState): [id: string, effect: Effect][] {
  return Object.entries(actor.effects).flatMap(([id, effect]) => (effect ? [[id, effect] as [string, Effect]] : []));
}

export function activeEffects(actor: ActorState): [id: string, effect: Effect][] {
  return effectsOn(actor).filter(([, effect]) => !effect.disabled);
}

/** The form that the creature is in, and the id of the effect that holds it. */
export function formOf(actor: ActorState): { id: string; form: Form } | undefined {
  const [id, { form } = {}] = activeEffects(actor).findLast(([, effect]) => effect.form) ?? [];
  return id && form ? { id, form } : undefined;
}

/** The conditions marked on the token, those that effects bring, and those that follow from them. */
export function conditionsOf(actor: ActorState): Set<string> {
  const marked = Object.keys(actor.statuses).filter((id) => actor.statuses[id]);
  const held = [...marked, ...activeEffects(actor).flatMap(([, effect]) => effect.conditions)];
  if (actor.system.attributes.hp.value === 0) held.push("unconscious");
  return new Set(held.flatMap((id) => [id, ...(IMPLIED[id] ?? [])]));
}

/** The level of exhaustion. A token that is marked as exhausted has at least one level. */
export function exhaustionOf(actor: ActorState): number {
  return Math.max(actor.system.attributes.exhaustion, Number(actor.statuses.exhaustion === true));
}

export function canAct(actor: ActorState): boolean {
  return !conditionsOf(actor).has("incapacitated");
}

/** What keeps an effect going: the id of its maker's concentration or, for a grapple, the uuid of the grappler. */
export function hangsOn({ focus, conditions, maker }: Effect): string | undefined {
  return focus ?? (conditions.includes("grappled") ? maker : undefined);
}

/** The id of the effect that stands for the creature's concentration. */
export function concentrationOf(actor: ActorState): string | undefined {
  return activeEffects(actor).find(([, effect]) => effect.conditions.includes("concentrating"))?.[0];
}
