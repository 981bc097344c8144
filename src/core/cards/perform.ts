import { SLOT_KEYS } from "../model/config.ts";
import type { Draft } from "../commands/draft.ts";
import { recordDeathSave } from "../creature/dying.ts";
import { takeAction } from "../combat/economy.ts";
import { harm } from "../health/harm.ts";
import type { CardPart } from "../history/step.ts";
import { nextHitDie } from "../creature/hit-dice.ts";
import { grantTemporary, heal } from "../creature/hit-points.ts";
import { cure, endEffect } from "../effects/lasting.ts";
import { isPhysical, type ActorState } from "../model/state.ts";
import type { Effect } from "../model/effect.ts";
import { clearOwed, isOwed } from "./owed.ts";
import { drain, putOn } from "../effects/put-on.ts";
import { ruleConsequence, type Args } from "../extension/rule-commands.ts";
import { Refusal, text, type Text } from "../base/text.ts";
import { checkAffordable } from "./affordable.ts";
import type { Card, Operation } from "./card.ts";
import { effectId } from "./create-use.ts";
import { concentrationSave } from "./request.ts";

/** A part of a card as its step has it. `delay` is how far corrections of the clock have moved it. */
type Doing = CardPart & { delay: number; message: string };

function delayed(effect: Effect, seconds: number): Effect {
  const { time } = effect.ends;
  return time === undefined ? effect : { ...effect, ends: { ...effect.ends, time: time + seconds } };
}

function change(
  draft: Draft,
  card: Doing,
  actor: ActorState,
  effect: Exclude<Operation, { kind: "damage" | "consequence" }>,
): Text[] {
  const { house, spells, resources } = actor.system;
  switch (effect.kind) {
    case "counter":
      house[effect.counter] = Math.max(house[effect.counter] + effect.by, 0);
      house.calledIn = Math.min(house.calledIn, house.stress);
      return effect.counter === "calledIn"
        ? []
        : [text(`event.${effect.counter}.${effect.by > 0 ? "gained" : "lost"}`)];
    case "spend": {
      const item = draft.item(effect.item);
      if (effect.what === "uses") item.system.uses.spent += effect.count;
      else if (isPhysical(item)) item.system.quantity -= effect.count;
      return [text(`event.spent.${effect.what}`, { name: item.name, count: effect.count })];
    }
    case "slot":
      spells[effect.key].value -= 1;
      return [text("event.spent.slot", { level: effect.level })];
    case "regainSlot":
      spells[SLOT_KEYS[effect.level - 1] ?? "spell1"].value += 1;
      return [text("event.regains.slot", { level: effect.level })];
    case "power": {
      const { uses } = draft.item(effect.item).system;
      uses.powers = [...uses.powers, effect.action];
      return [text("event.spent.power")];
    }
    case "regainPact": {
      const count = spells.pact.max - spells.pact.value;
      spells.pact.value += count;
      return [text("event.regains.slots", { count })];
    }
    case "regainHitPoints": {
      const { name, amount } = effect;
      if (!effect.temporary) return [text("event.regenerates", { name, amount }), ...heal(actor, amount)];
      grantTemporary(actor, amount);
      return [text("event.shielded", { name, amount })];
    }
    case "regainUses": {
      const { name, system } = draft.item(effect.item);
      const count = Math.min(effect.count, system.uses.spent);
      system.uses.spent -= count;
      return [text("event.regains.uses", { name, count })];
    }
    case "legendary":
      resources.legres.spent += 1;
      return [text("event.legendary")];
    case "action":
      takeAction(actor, effect.action);
      return [];
    case "answer":
      clearOwed(actor, effect.owed);
      return [];
    case "hitDie":
      nextHitDie(actor, effect.faces)?.spend(1);
      return [text("event.hitDie"), ...heal(actor, effect.amount)];
    case "deathSave":
      return recordDeathSave(actor, effect.face, effect.success, card.blind === true);
    case "healing":
      return heal(actor, effect.amount);
    case "temporary":
      grantTemporary(actor, effect.amount);
      return [];
    case "effect": {
      const made = card.lasting?.[effect.index];
      if (!made) return [];
      const [id, state] = [effectId({ id: card.source }, effect.index), delayed(made, card.delay)];
      return effect.drain ? drain(draft, actor, id, state, effect.drain) : putOn(draft, actor, id, state);
    }
    case "end":
      return endEffect(draft, actor, effect.effect);
    case "cure":
      return cure(draft, actor, effect.condition);
  }
}

export type Performed = Pick<Card["done"][number], "events" | "focus" | "kept">;

function doConsequence(
  draft: Draft,
  card: Doing,
  { id, args = {}, roll, target }: Extract<Operation, { kind: "consequence" }>,
): Performed {
  if (target !== undefined && !draft.mayApply(target)) throw new Refusal("dmApplies");
  const said = draft.events.length;
  const run = ruleConsequence(draft.rules, id);
  let kept: Args | undefined;
  const rolled = { face: 0, total: 0, ...roll, dice: draft.dice, target };
  draft.vouched.push(...draft.record(() => (kept = run(draft, card.roller, args, rolled) ?? undefined)));
  return { events: draft.events.splice(said), kept };
}

function perform(draft: Draft, card: Doing, effect: Operation): Performed {
  const target = "target" in effect ? effect.target : undefined;
  const actor = target === undefined ? draft.actor(card.roller) : draft.findActor(target);
  if (!actor) return { events: [text("event.gone")] };
  checkAffordable(effect, actor);
  if (effect.kind === "consequence") return doConsequence(draft, card, effect);
  if (effect.kind !== "damage") return { events: change(draft, card, actor, effect) };
  const { events, focus } = harm(draft, actor, effect);
  const owed = focus && draft.ask(actor, concentrationSave(focus), { card: card.message });
  return { events, focus: focus && { ...focus, owed } };
}

/** Does the effects of one part of a card, in their order. */
export function performPart(draft: Draft, part: CardPart, step: Omit<Doing, keyof CardPart>): Performed[] {
  const isLapsed = (effect: Operation) => effect.kind === "answer" && !isOwed(draft.actor(part.roller), effect.owed);
  if (part.operations.some(isLapsed))
    return part.operations.map((effect) => ({ events: isLapsed(effect) ? [text("event.notOwed")] : [] }));
  return part.operations.map((effect) => perform(draft, { ...part, ...step }, effect));
}
