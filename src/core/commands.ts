import * as v from "valibot";
import { Damage } from "./cards/card.ts";
import { defend } from "./damage.ts";
import type { Draft } from "./draft.ts";
import { revealDeathSaves, stabilize } from "./dying.ts";
import { grantTemporary, heal, setHitPoints, takeDamage } from "./hit-points.ts";
import { isPhysical } from "./model.ts";
import { clamp } from "./numbers.ts";
import { rest, RESTS } from "./rest.ts";
import { Refusal } from "./text.ts";

const Whole = v.pipe(v.number(), v.safeInteger());
const Amount = v.pipe(Whole, v.minValue(0));
const actor = v.string();

/** A gameplay write, as intent: never a finished value. */
export const Command = v.variant("type", [
  v.object({ type: v.literal("damage"), actor, parts: v.array(Damage), critical: v.optional(v.boolean()) }),
  v.object({ type: v.literal("healing"), actor, amount: Amount }),
  v.object({ type: v.literal("temporary"), actor, amount: Amount }),
  v.object({ type: v.literal("hitPoints"), actor, value: Amount }),
  v.object({ type: v.literal("stabilize"), actor }),
  v.object({ type: v.literal("reveal"), actor }),
  v.object({
    type: v.literal("counter"),
    actor,
    counter: v.picklist(["stress", "adversity", "wounded", "inspiration"]),
    by: Whole,
  }),
  v.object({ type: v.literal("itemDamage"), item: v.string(), amount: Whole }),
  v.object({ type: v.literal("quantity"), item: v.string(), amount: Whole }),
  v.object({ type: v.literal("rest"), actors: v.array(actor), kind: v.picklist(RESTS) }),
  v.object({ type: v.literal("rule"), id: v.string(), actor: v.optional(actor) }),
  v.object({
    type: v.literal("scenePool"),
    faces: v.optional(v.pipe(Whole, v.minValue(2))),
    table: v.optional(v.string()),
  }),
]);
export type Command = v.InferOutput<typeof Command>;

function ruleCommand(draft: Draft, id: string) {
  const command = draft.rules.map((rule) => rule.commands?.()[id]).find(Boolean);
  if (!command) throw new Refusal("ruleOff");
  return command;
}

export function needsDM(draft: Draft, command: Command): boolean {
  if (command.type === "rule") return ruleCommand(draft, command.id).dm === true;
  return command.type === "reveal" || command.type === "scenePool";
}

/** The actors and items that the sender must own. */
export function subjects(command: Command): string[] {
  if ("actors" in command) return command.actors;
  if ("item" in command) return [command.item];
  return "actor" in command && command.actor ? [command.actor] : [];
}

function damageItem(draft: Draft, uuid: string, amount: number): void {
  const item = draft.item(uuid);
  if (!isPhysical(item) || !item.system.hp.max) throw new Refusal("noItemHitPoints", { name: item.name });
  item.system.hp.value = clamp(item.system.hp.value - amount, 0, item.system.hp.max);
}

export function runCommand(draft: Draft, command: Command): void {
  const { rules } = draft;
  switch (command.type) {
    case "damage": {
      const target = draft.actor(command.actor);
      const { total } = defend(command.parts, target.system.traits);
      return draft.say(...takeDamage(target, total, command.critical ?? false, rules));
    }
    case "healing":
      return draft.say(...heal(draft.actor(command.actor), command.amount));
    case "temporary":
      return grantTemporary(draft.actor(command.actor), command.amount);
    case "hitPoints":
      return draft.say(...setHitPoints(draft.actor(command.actor), command.value, rules));
    case "stabilize":
      return draft.say(...stabilize(draft.actor(command.actor)));
    case "reveal":
      return revealDeathSaves(draft.actor(command.actor));
    case "counter": {
      const target = draft.actor(command.actor);
      const counter = rules.flatMap((rule) => rule.counters?.(target) ?? []).find(({ id }) => id === command.counter);
      if (!counter) throw new Refusal("ruleOff");
      const { house } = target.system;
      house[counter.id] = clamp(house[counter.id] + command.by, 0, counter.max ?? Infinity);
      house.calledIn = Math.min(house.calledIn, house.stress);
      return;
    }
    case "itemDamage":
      return damageItem(draft, command.item, command.amount);
    case "quantity": {
      const item = draft.item(command.item);
      if (isPhysical(item)) item.system.quantity = Math.max(item.system.quantity + command.amount, 0);
      return;
    }
    case "rest":
      return rest(draft, command.actors, command.kind);
    case "rule":
      return ruleCommand(draft, command.id).run(draft, command.actor);
    case "scenePool": {
      const { type: _type, ...chosen } = command;
      const { scenes } = draft.world.pool;
      scenes[draft.scene] = { ...scenes[draft.scene], ...chosen };
    }
  }
}
