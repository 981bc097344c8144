import { abilityScore } from "../creature/abilities.ts";
import { isBound } from "../creature/bonuses.ts";
import { activeEffects } from "../creature/conditions.ts";
import { ABILITIES } from "../model/config.ts";
import type { Draft } from "../commands/draft.ts";
import { die, isDying, stabilize } from "../creature/dying.ts";
import { currentHitPoints, fitHitPoints, maxHitPoints } from "../creature/hit-points.ts";
import { addEffect, releaseIfUnableToAct } from "./lasting.ts";
import type { ActorState, ItemOf } from "../model/state.ts";
import { holds, type Bonus, type BonusKind } from "../model/bonus.ts";
import type { Effect } from "../model/effect.ts";
import { sum } from "../base/numbers.ts";
import { rollFormula } from "../items/recovery.ts";
import { text, type Text } from "../base/text.ts";

/** A creature's weapons. Equipped ones come first, and within each group the nonmagical ones do. */
export function weaponsOf({ items }: ActorState): ItemOf<"weapon">[] {
  const rank = ({ system }: ItemOf<"weapon">) => 2 * Number(!system.equipped) + Number(system.magical);
  return items.filter((item) => item.type === "weapon").toSorted((a, b) => rank(a) - rank(b));
}

/** Carries out an effect's `dropped` and `chipped` bonuses on a weapon. A natural weapon suffers neither. */
function befall(draft: Draft, actor: ActorState, { bonuses }: Effect, weapon?: ItemOf<"weapon">): Text[] {
  if (!weapon || weapon.system.category === "natural") return [];
  const { name, system } = weapon;
  return bonuses.flatMap(({ kind, value }) => {
    if (kind === "dropped") {
      system.equipped = false;
      return [text("event.dropped", { name })];
    }
    if (kind !== "chipped" || !system.hp.max) return [];
    const amount = Math.min(rollFormula(draft, actor, "chipped", value), system.hp.value);
    system.hp.value -= amount;
    return [text("event.chipped", { name, amount })];
  });
}

function slay(draft: Draft, actor: ActorState): Text[] {
  const { hp, death } = actor.system.attributes;
  hp.value = 0;
  death.concealed = false;
  die(actor);
  return [text("event.dies"), ...releaseIfUnableToAct(draft, actor)];
}

/**
 * Puts an action's effect on a creature. If it is for a weapon and names none, it takes the first of `weaponsOf`, which
 * the user can change on the Effects tab.
 */
export function putOn(draft: Draft, actor: ActorState, id: string, made: Effect): Text[] {
  const { type, system } = actor;
  const measures: Partial<Record<BonusKind, number>> = {
    hitPointsUpTo: currentHitPoints(actor),
    challengeUpTo: type === "npc" ? system.details.cr * 4 : Infinity,
  };
  if (made.bonuses.some(({ kind, value }) => (measures[kind] ?? -Infinity) > Number(value)))
    return [text("event.withstands", { name: made.name })];
  const effect = { ...made, bonuses: made.bonuses.filter(({ kind }) => !(kind in measures)) };
  if (holds(effect, "slain")) return slay(draft, actor);
  const sapped = effect.bonuses.find(({ kind }) => kind === "sapped");
  if (sapped) return drain(draft, actor, id, effect, rollFormula(draft, actor, "sapped", sapped.value));
  if (holds(effect, "stabilized")) return isDying(actor) ? stabilize(actor) : [];
  if (!isBound(effect)) return addEffect(draft, actor, id, effect);
  const weapon = weaponsOf(actor).find((item) => item.id === (effect.weapon ?? item.id));
  const bonuses = effect.bonuses.filter(({ kind }) => kind !== "dropped" && kind !== "chipped");
  const lasts = bonuses.length > 0 || effect.conditions.length > 0;
  return [
    ...befall(draft, actor, effect, weapon),
    ...(lasts ? addEffect(draft, actor, id, { ...effect, bonuses, weapon: weapon?.id ?? effect.weapon }) : []),
  ];
}

/**
 * Lowers a hit point maximum or a score by `dealt`, or raises it if that is negative. Losses from effects of one name
 * add up in one effect, while a gain replaces an earlier gain. The creature dies if the number reaches 0.
 */
export function drain(draft: Draft, actor: ActorState, id: string, effect: Effect, dealt: number): Text[] {
  const isDrain = ({ kind }: Bonus) => ["drained", "sapped", "bolstered"].includes(kind);
  const amount = holds(effect, "leavesOne") ? Math.min(dealt, maxHitPoints(actor).total - 1) : dealt;
  const ability = ABILITIES.find((one) => effect.bonuses.find(isDrain)?.when.includes(one));
  const kind = ability ? "score" : "hitPointMaximum";
  const earlier = activeEffects(actor).filter(([, { name }]) => name === effect.name);
  const lost = earlier.flatMap(([, { bonuses }]) => bonuses.filter((bonus) => bonus.kind === kind));
  for (const [old] of earlier) actor.effects[old] = null;
  const value = String(sum(lost.map((bonus) => Math.min(Number(bonus.value) || 0, 0))) - amount);
  const bonuses = effect.bonuses.map((bonus): Bonus => (isDrain(bonus) ? { ...bonus, kind, type: "", value } : bonus));
  addEffect(draft, actor, id, { ...effect, bonuses });
  fitHitPoints(actor);
  const event = ability
    ? text("event.sapped", { name: `GRIT.source.${ability}`, amount })
    : text(amount < 0 ? "event.bolstered" : "event.drained", { amount: Math.abs(amount) });
  if ((ability ? abilityScore(actor, ability) : maxHitPoints(actor).total) > 0) return [event];
  return [event, ...slay(draft, actor)];
}
