import { Refusal, text, type Text } from "../base/text.ts";
import { takeAction } from "../combat/economy.ts";
import type { Draft } from "../commands/draft.ts";
import { recordDeathSave } from "../creature/dying.ts";
import { nextHitDie } from "../creature/hit-dice.ts";
import { grantTemporary, heal } from "../creature/hit-points.ts";
import { cure, endEffect } from "../effects/lasting.ts";
import { drain, putOn } from "../effects/put-on.ts";
import { changeCounter } from "../extension/counters.ts";
import { ruleConsequence, type Args } from "../extension/rule-commands.ts";
import { harm } from "../health/harm.ts";
import type { CardPart } from "../history/step.ts";
import { SLOT_KEYS } from "../model/config.ts";
import type { Effect } from "../model/effect.ts";
import { isPhysical, type ActorState } from "../model/state.ts";
import { checkAffordable } from "./affordable.ts";
import type { Card, Operation } from "./card.ts";
import { effectId } from "./create-use.ts";
import { clearOwed, isOwed } from "./owed.ts";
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
  operation: Exclude<Operation, { kind: "damage" | "consequence" }>,
): Text[] {
  const { spells, resources } = actor.system;
  switch (operation.kind) {
    case "counter":
      return changeCounter(actor, operation.counter, operation.by, draft.rules);
    case "spend": {
      const item = draft.item(operation.item);
      if (operation.what === "uses") item.system.uses.spent += operation.count;
      else if (isPhysical(item)) item.system.quantity -= operation.count;
      return [text(`event.spent.${operation.what}`, { name: item.name, count: operation.count })];
    }
    case "slot":
      spells[operation.key].value -= 1;
      return [text("event.spent.slot", { level: operation.level })];
    case "regainSlot":
      spells[SLOT_KEYS[operation.level - 1] ?? "spell1"].value += 1;
      return [text("event.regains.slot", { level: operation.level })];
    case "power": {
      const { uses } = draft.item(operation.item).system;
      uses.powers = [...uses.powers, operation.action];
      return [text("event.spent.power")];
    }
    case "regainPact": {
      const count = spells.pact.max - spells.pact.value;
      spells.pact.value += count;
      return [text("event.regains.slots", { count })];
    }
    case "regainHitPoints": {
      const { name, amount } = operation;
      if (!operation.temporary) return [text("event.regenerates", { name, amount }), ...heal(actor, amount)];
      grantTemporary(actor, amount);
      return [text("event.shielded", { name, amount })];
    }
    case "regainUses": {
      const { name, system } = draft.item(operation.item);
      const count = Math.min(operation.count, system.uses.spent);
      system.uses.spent -= count;
      return [text("event.regains.uses", { name, count })];
    }
    case "legendary":
      resources.legres.spent += 1;
      return [text("event.legendary")];
    case "action":
      takeAction(actor, operation.action);
      return [];
    case "answer":
      clearOwed(actor, operation.owed);
      return [];
    case "hitDie":
      nextHitDie(actor, operation.faces)?.spend(1);
      return [text("event.hitDie"), ...heal(actor, operation.amount)];
    case "deathSave":
      return recordDeathSave(actor, operation.face, operation.success, card.blind === true);
    case "healing":
      return heal(actor, operation.amount);
    case "temporary":
      grantTemporary(actor, operation.amount);
      return [];
    case "effect": {
      const made = card.lasting?.[operation.index];
      if (!made) return [];
      const [id, state] = [effectId({ id: card.source }, operation.index), delayed(made, card.delay)];
      return operation.drain ? drain(draft, actor, id, state, operation.drain) : putOn(draft, actor, id, state);
    }
    case "end":
      return endEffect(draft, actor, operation.effect);
    case "cure":
      return cure(draft, actor, operation.condition);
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

function perform(draft: Draft, card: Doing, operation: Operation): Performed {
  const target = "target" in operation ? operation.target : undefined;
  const actor = target === undefined ? draft.actor(card.roller) : draft.findActor(target);
  if (!actor) return { events: [text("event.gone")] };
  checkAffordable(operation, actor);
  if (operation.kind === "consequence") return doConsequence(draft, card, operation);
  if (operation.kind !== "damage") return { events: change(draft, card, actor, operation) };
  const { events, focus } = harm(draft, actor, operation);
  const owed = focus && draft.ask(actor, concentrationSave(focus), { card: card.message });
  return { events, focus: focus && { ...focus, owed } };
}

/** Carries out the operations of one part of a card, in their order. */
export function performPart(draft: Draft, part: CardPart, step: Omit<Doing, keyof CardPart>): Performed[] {
  const isLapsed = (operation: Operation) =>
    operation.kind === "answer" && !isOwed(draft.actor(part.roller), operation.owed);
  if (part.operations.some(isLapsed))
    return part.operations.map((operation) => ({ events: isLapsed(operation) ? [text("event.notOwed")] : [] }));
  return part.operations.map((operation) => perform(draft, { ...part, ...step }, operation));
}
