import { clamp } from "../base/numbers.ts";
import { Refusal, text } from "../base/text.ts";
import { clearOwed } from "../cards/owed.ts";
import { concentrationSave } from "../cards/request.ts";
import { isImmuneTo } from "../creature/bonuses.ts";
import { EXHAUSTION, exhaustionOf, hangsOn } from "../creature/conditions.ts";
import { die, revealDeathSaves, stabilize } from "../creature/dying.ts";
import { fitHitPoints, grantTemporary, heal, setHitPoints } from "../creature/hit-points.ts";
import { usesMax } from "../creature/values.ts";
import { endExpired } from "../effects/expiry.ts";
import {
  addEffect,
  cure,
  endDependentEffects,
  endEffect,
  endEffects,
  isOrphaned,
  releaseIfUnableToAct,
} from "../effects/lasting.ts";
import { changeCounter, countersOf } from "../extension/counters.ts";
import { constantsOf, emit } from "../extension/events.ts";
import { ruleCommand, runRuleCommand } from "../extension/rule-commands.ts";
import { defend, defensesOf } from "../health/damage.ts";
import { harm } from "../health/harm.ts";
import { rest } from "../health/rest.ts";
import { changeCoins, split } from "../items/shares.ts";
import { isPhysical, type ActorState } from "../model/state.ts";
import type { Command } from "./command-schema.ts";
import type { Draft } from "./draft.ts";
import { give } from "./giving.ts";
import { passTurn } from "./turns.ts";

/** The DM lets a creature off a roll that it owes. A panel sends this as it does a rule's command. */
const WAIVE = "waive";

function waive(draft: Draft, uuid: string | undefined, owed: unknown): void {
  clearOwed(draft.actor(uuid), String(owed));
  draft.title = text("history.waive");
}

export function needsDM(draft: Draft, command: Command): boolean {
  if (command.type === "rule") return command.id === WAIVE || ruleCommand(draft.rules, command.id).dm === true;
  return ["reveal", "expire", "turn", "stabilize", "form"].includes(command.type);
}

/** The actors and items that the sender must own. */
export function subjects(command: Command): string[] {
  if ("actors" in command) return command.actors;
  if (command.type === "turn") return [command.turn.actor];
  if ("bearers" in command) return command.bearers;
  if ("item" in command) return [command.item];
  return "actor" in command && command.actor ? [command.actor] : [];
}

function damageItem(draft: Draft, uuid: string, amount: number): void {
  const item = draft.item(uuid);
  if (!isPhysical(item) || !item.system.hp.max) throw new Refusal("noItemHitPoints", { name: item.name });
  item.system.hp.value = clamp(item.system.hp.value - amount, 0, item.system.hp.max);
}

export function exhaust(draft: Draft, target: ActorState, levels: number): void {
  const { attributes } = target.system;
  if (levels > 0 && isImmuneTo(target, "exhaustion"))
    throw new Refusal("immune", { name: target.name, condition: "GRIT.condition.exhaustion" });
  attributes.exhaustion = clamp(exhaustionOf(target) + levels, 0, EXHAUSTION.kills);
  target.statuses.exhaustion = attributes.exhaustion > 0;
  fitHitPoints(target);
  if (attributes.exhaustion < EXHAUSTION.kills) return;
  die(target);
  draft.say(text("event.dies"), ...releaseIfUnableToAct(draft, target));
}

export function runCommand(draft: Draft, command: Command): void {
  const { rules } = draft;
  switch (command.type) {
    case "damage": {
      const target = draft.actor(command.actor);
      const { total: amount, taken } = defend(
        command.parts.map((part) => ({ ...part, ...constantsOf(rules).pureDamage })),
        defensesOf(target),
      );
      const { events, focus } = harm(draft, target, { amount, types: Object.keys(taken), critical: command.critical });
      if (focus) draft.ask(target, concentrationSave(focus));
      return draft.say(...events);
    }
    case "healing":
      return draft.say(...heal(draft.actor(command.actor), command.amount));
    case "temporary":
      return grantTemporary(draft.actor(command.actor), command.amount);
    case "hitPoints": {
      const target = draft.actor(command.actor);
      return draft.say(...setHitPoints(target, command.value, rules), ...releaseIfUnableToAct(draft, target));
    }
    case "stabilize":
      return draft.say(...stabilize(draft.actor(command.actor)));
    case "reveal":
      return revealDeathSaves(draft.actor(command.actor));
    case "counter": {
      const target = draft.actor(command.actor);
      const counter = countersOf(target, rules).find(({ name }) => name === command.counter);
      if (!counter) throw new Refusal("ruleOff");
      if (counter.awarded && command.by > 0 && !draft.sender.dm) throw new Refusal("dmOnly");
      return void changeCounter(target, counter.name, command.by, rules);
    }
    case "itemDamage":
      return damageItem(draft, command.item, command.amount);
    case "quantity": {
      const item = draft.item(command.item);
      if (isPhysical(item)) item.system.quantity = Math.max(item.system.quantity + command.amount, 0);
      return;
    }
    case "uses": {
      const item = draft.item(command.item);
      const owner = draft.findActor(command.item.replace(/\.Item\.\w+$/, ""));
      item.system.uses.spent = clamp(item.system.uses.spent - command.amount, 0, usesMax(owner, item));
      return;
    }
    case "slot": {
      const slot = draft.actor(command.actor).system.spells[command.key];
      slot.value = Math.max(slot.value + command.amount, 0);
      return;
    }
    case "coin":
      return changeCoins(draft.actor(command.actor), command.coin, command.amount);
    case "exhaustion":
      return exhaust(draft, draft.actor(command.actor), command.amount);
    case "condition": {
      const target = draft.actor(command.actor);
      if (!command.active) return void cure(draft, target, command.condition);
      if (isImmuneTo(target, command.condition))
        throw new Refusal("immune", { name: target.name, condition: `GRIT.condition.${command.condition}` });
      target.statuses[command.condition] = true;
      return draft.say(...releaseIfUnableToAct(draft, target));
    }
    case "effect": {
      const target = draft.actor(command.actor);
      return draft.say(
        ...(command.effect
          ? addEffect(draft, target, command.id, command.effect)
          : endEffect(draft, target, command.id)),
      );
    }
    case "review": {
      const target = draft.actor(command.actor);
      const { deleted } = command;
      if (deleted && !target.effects[deleted]) endDependentEffects(draft, target.uuid, deleted);
      endEffects(
        draft,
        target,
        (effect) => hangsOn(effect) !== undefined && isOrphaned(effect, draft.findActor(effect.maker)),
      );
      draft.noteLifeOrDeath(target);
      return draft.say(...releaseIfUnableToAct(draft, target));
    }
    case "expire":
      for (const bearer of command.bearers.flatMap((uuid) => draft.findActor(uuid) ?? [])) {
        endExpired(draft, bearer, command.combat);
        if (command.combat) emit(rules, "combatEnd", { draft, actor: bearer });
      }
      return;
    case "turn":
      return passTurn(draft, command.turn, command.at);
    case "give":
      return give(draft, command.item, command.to, command.quantity);
    case "form": {
      const held = draft.actor(command.actor).effects[command.id];
      if (held) held.form = command.form;
      return;
    }
    case "initiative":
      return void emit(rules, "initiative", { draft, actor: draft.actor(command.actor), face: command.face });
    case "split":
      return split(draft, command.actor, command.members);
    case "rest":
      return rest(draft, command);
    case "rule":
      if (command.id === WAIVE) return waive(draft, command.actor, command.args?.id);
      return runRuleCommand(draft, command.id, command.actor, command.args ?? {});
  }
}
