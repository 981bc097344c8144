import { abilityScore } from "./abilities.ts";
import { isBound } from "./bonuses.ts";
import { activeEffects } from "./conditions.ts";
import { ABILITIES } from "./config.ts";
import type { Draft } from "./draft.ts";
import { die, isDying, stabilize } from "./dying.ts";
import { fitHitPoints, maxHitPoints } from "./hit-points.ts";
import { addEffect } from "./lasting.ts";
import type { ActorState, ItemOf } from "./model.ts";
import type { Bonus } from "./model/bonus.ts";
import type { EffectState } from "./model/effect.ts";
import { sum } from "./numbers.ts";
import { rollFormula } from "./recovery.ts";
import { text, type Text } from "./text.ts";

/** Those in hand come first, and of those the plain before the magical. */
export function weaponsOf({ items }: ActorState): ItemOf<"weapon">[] {
  const rank = ({ system }: ItemOf<"weapon">) => 2 * Number(!system.equipped) + Number(system.magical);
  return items.filter((item) => item.type === "weapon").toSorted((a, b) => rank(a) - rank(b));
}

/** Claws and teeth are neither dropped nor chipped. */
function befall(draft: Draft, actor: ActorState, { bonuses }: EffectState, weapon?: ItemOf<"weapon">): Text[] {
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

/** An action's effect. One for a weapon takes the likeliest, which the Effects tab can change. */
export function putOn(draft: Draft, actor: ActorState, id: string, effect: EffectState): Text[] {
  const sapped = effect.bonuses.find(({ kind }) => kind === "sapped");
  if (sapped) return drain(draft, actor, id, effect, rollFormula(draft, actor, "sapped", sapped.value));
  if (effect.bonuses.some(({ kind }) => kind === "stabilized")) return isDying(actor) ? stabilize(actor) : [];
  if (!isBound(effect)) return addEffect(draft, actor, id, effect);
  const weapon = weaponsOf(actor).find((item) => item.id === (effect.weapon ?? item.id));
  const bonuses = effect.bonuses.filter(({ kind }) => kind !== "dropped" && kind !== "chipped");
  const lasts = bonuses.length > 0 || effect.conditions.length > 0;
  return [
    ...befall(draft, actor, effect, weapon),
    ...(lasts ? addEffect(draft, actor, id, { ...effect, bonuses, weapon: weapon?.id ?? effect.weapon }) : []),
  ];
}

/** Drains of one name add up in one effect, and a maximum or a score of 0 is death. */
export function drain(draft: Draft, actor: ActorState, id: string, effect: EffectState, amount: number): Text[] {
  const isDrain = ({ kind }: Bonus) => kind === "drained" || kind === "sapped";
  const ability = ABILITIES.find((one) => effect.bonuses.find(isDrain)?.when.includes(one));
  const kind = ability ? "score" : "hitPointMaximum";
  const earlier = activeEffects(actor).filter(([, { name }]) => name === effect.name);
  const lost = earlier.flatMap(([, { bonuses }]) => bonuses.filter((bonus) => bonus.kind === kind));
  for (const [old] of earlier) actor.effects[old] = null;
  const value = String(sum(lost.map((bonus) => Number(bonus.value) || 0)) - amount);
  const bonuses = effect.bonuses.map((bonus): Bonus => (isDrain(bonus) ? { ...bonus, kind, type: "", value } : bonus));
  addEffect(draft, actor, id, { ...effect, bonuses });
  fitHitPoints(actor);
  const event = ability
    ? text("event.sapped", { name: `GRIT.source.${ability}`, amount })
    : text("event.drained", { amount });
  if ((ability ? abilityScore(actor, ability) : maxHitPoints(actor).total) > 0) return [event];
  die(actor);
  return [event, text("event.dies")];
}
