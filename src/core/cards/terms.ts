import { isImmuneTo } from "../creature/bonuses.ts";
import { activeEffects, conditionsOf } from "../creature/conditions.ts";
import { currentHitPoints } from "../creature/hit-points.ts";
import type { ActorState } from "../model/state.ts";
import { holds, type Bonus, type BonusKind, type Tag } from "../model/bonus.ts";
import { sum } from "../base/numbers.ts";
import type { Card, Target } from "./card.ts";
import { againstOf } from "./targets.ts";

// An action's "terms" are those bonuses in its effects that change its own card and not their bearer. Blight has three:
// it harms only the living, a plant saves with disadvantage, and a plant takes the most damage.

export function termsOf({ effects = [] }: Card, of: BonusKind): (Bonus & { name: string })[] {
  return effects.flatMap(({ state: { name, bonuses } }) =>
    bonuses.filter(({ kind }) => kind === of).map((bonus) => ({ ...bonus, name })),
  );
}

/**
 * What the card's terms mean for one creature. In a term, a condition's tag such as "charmed" is true of a creature
 * that magic cannot give that condition.
 */
export function termsOn(card: Card, actor: ActorState): Partial<Target> {
  const states = (card.effects ?? []).map(({ state }) => state);
  const { tags } = againstOf({ actor }, "", []);
  const isTrue = (tag: Tag) =>
    tag === "fighting" ? actor.fighting : tags.includes(tag) || isImmuneTo(actor, tag, ["magic"]);
  const met = (kind: BonusKind) =>
    termsOf(card, kind).flatMap(({ name, when }) => (when.every(isTrue) ? { name } : []))[0];
  const [, ward] =
    activeEffects(actor).find(
      ([, effect]) =>
        effect.maker === card.actor.uuid &&
        (holds(effect, "sculpted")
          ? card.save
          : holds(effect, "proof", "tried") && states.some(({ name }) => name === effect.name)),
    ) ?? [];
  const budget = card.damage?.hitPointBudget;
  const skipped = budget && ["unconscious", ...(states[0]?.conditions ?? [])].some((id) => conditionsOf(actor).has(id));
  const outside = skipped || met("spares") || (termsOf(card, "only")[0] && !met("only"));
  const hp = currentHitPoints(actor);
  return {
    spared: ward ? { name: ward.name } : outside ? "unaffected" : undefined,
    helped: met("saveAdvantage"),
    hindered: met("saveDisadvantage"),
    fullDamage: met("fullDamage"),
    hp: budget ? hp : undefined,
    most: met("leavesOne") ? Math.max(hp + actor.system.attributes.hp.temp - 1, 0) : undefined,
  };
}

/**
 * Whether a budget of hit points reaches this target. It is spent on the weakest first, and must cover each in full.
 */
export function budgetCovers({ targets }: Card, target: Target, budget: number): boolean {
  const order = targets.filter(({ spared }) => !spared).toSorted((a, b) => (a.hp ?? 0) - (b.hp ?? 0));
  return sum(order.slice(0, order.indexOf(target) + 1).map(({ hp = 0 }) => hp)) <= budget;
}
