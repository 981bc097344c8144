import type { Draft } from "../draft.ts";
import { recordDeathSave } from "../dying.ts";
import { heal, takeDamage } from "../hit-points.ts";
import { isPhysical, type ActorState } from "../model.ts";
import type { Rules } from "../rule.ts";
import { Refusal, text, type Text } from "../text.ts";
import type { Card, Effect } from "./card.ts";
import type { Outcome } from "./resolve.ts";

/** What a blind roll wins or loses would give the die away, so it waits for the DM's Apply. */
export function resultsWithheld(card: Card): boolean {
  return card.blind === true && !card.choices.includes("revealed");
}

export function ruleResults(card: Card, outcome: Outcome, rules: Rules): Effect[] {
  return outcome.waiting ? [] : rules.flatMap((rule) => rule.results?.(card, outcome.success) ?? []);
}

function ownEffects(card: Card, outcome: Outcome, rules: Rules): Effect[] {
  const effects = [...card.spends, ...rules.flatMap((rule) => rule.costs?.(card) ?? [])];
  if (!resultsWithheld(card)) effects.push(...ruleResults(card, outcome, rules));
  if (card.hitDie) effects.push({ kind: "hitDie", amount: outcome.rows[0]?.amount ?? 0 });
  if (card.test?.kind === "death" && outcome.test && !outcome.waiting) {
    effects.push({ kind: "deathSave", face: outcome.test.face, success: outcome.success === true });
  }
  return effects;
}

/** All that should stand written for a card, as it is now. */
export function effectsOf(card: Card, outcome: Outcome, rules: Rules): Effect[] {
  const onTargets = outcome.rows.flatMap(({ target, amount, verdict }): Effect[] => {
    if (!target?.applied || !amount) return [];
    if (card.damage?.healing) return [{ kind: "healing", target: target.uuid, amount }];
    return [{ kind: "damage", target: target.uuid, amount, critical: verdict === "critical" }];
  });
  return [...(card.void ? [] : ownEffects(card, outcome, rules)), ...onTargets];
}

export function checkAffordable(effect: Effect, actor: ActorState): void {
  const { name, system, items } = actor;
  if (effect.kind === "counter" && effect.counter === "adversity" && system.house.adversity + effect.by < 0) {
    throw new Refusal("noAdversity", { name });
  }
  if (effect.kind === "hitDie" && system.attributes.hd.spent >= system.details.level)
    throw new Refusal("noHitDice", { name });
  if (effect.kind !== "spend") return;
  const item = items.find(({ uuid }) => uuid === effect.item);
  if (!item) throw new Refusal("gone");
  const { max, spent } = item.system.uses;
  if (effect.what === "uses" && max - spent < effect.count) {
    throw new Refusal("noUses", { name: item.name, left: Math.max(max - spent, 0), count: effect.count });
  }
  if (effect.what === "quantity" && isPhysical(item) && item.system.quantity < effect.count) {
    throw new Refusal("noneLeft", { name: item.name });
  }
}

export function perform(draft: Draft, card: Card, effect: Effect): Text[] {
  if (effect.kind === "damage" || effect.kind === "healing") {
    const target = draft.findActor(effect.target);
    if (!target) return [text("event.gone")];
    return effect.kind === "healing"
      ? heal(target, effect.amount)
      : takeDamage(target, effect.amount, effect.critical, draft.rules);
  }
  const actor = draft.actor(card.actor.uuid);
  checkAffordable(effect, actor);
  switch (effect.kind) {
    case "counter": {
      const { house } = actor.system;
      house[effect.counter] = Math.max(house[effect.counter] + effect.by, 0);
      return effect.counter === "calledIn"
        ? []
        : [text(`event.${effect.counter}.${effect.by > 0 ? "gained" : "lost"}`)];
    }
    case "spend": {
      const item = draft.item(effect.item);
      if (effect.what === "uses") item.system.uses.spent += effect.count;
      else if (isPhysical(item)) item.system.quantity -= effect.count;
      return [text(`event.spent.${effect.what}`, { count: effect.count })];
    }
    case "hitDie":
      actor.system.attributes.hd.spent += 1;
      return [text("event.hitDie"), ...heal(actor, effect.amount)];
    case "deathSave":
      return recordDeathSave(actor, effect.face, effect.success, card.blind === true);
  }
}
