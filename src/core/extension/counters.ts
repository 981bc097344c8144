import { clamp } from "../base/numbers.ts";
import { Refusal, text, type Text } from "../base/text.ts";
import type { ActorState } from "../model/state.ts";
import { collect, emit } from "./events.ts";
import { registeredRules } from "./registry.ts";
import { changeState, stateOf } from "./rule-state.ts";
import type { Rule, Rules } from "./rule.ts";

/** A number that the sheet's header shows with + and −. `id` names one of the fields that the rule stores on an actor. */
export interface Counter {
  id: string;
  /** A Font Awesome name. */
  icon: string;
  max?: number;
  /** Only the DM gives more. */
  awarded?: boolean;
  /** How many of its tokens are shown as marked. */
  marked?: number;
}

/** Cards, commands and macros name a counter as "<rule>.<field>", or by its field alone if that is under `house`. */
function nameOf(rule: Rule, field: string): string {
  if (rule.stored?.actor?.[field]) return `${rule.id}.${field}`;
  if (registeredRules().some(({ house }) => house?.counters?.[field])) return field;
  throw new Error(`The counter "${field}" is none of the fields that the rule stores on an actor.`);
}

export function countersOf(actor: ActorState, rules: Rules): (Counter & { name: string; words: string })[] {
  return collect(rules, (rule) =>
    rule
      .counters?.(actor)
      .map((counter) => ({ ...counter, name: nameOf(rule, counter.id), words: counterWords(rule, counter.id) })),
  );
}

/** The key under which a rule's counter has its `label` and `hint`. */
const counterWords = (rule: Rule, field: string): string => `rule.${rule.id}.counter.${field}`;

interface Found {
  value: number;
  set: (value: number) => void;
  label: string;
  /** How one under `house` is told of. */
  published?: { refusal?: string; quiet?: boolean };
}

/** A card's author can write any name, so only a number that a registered rule declares is found. */
function find(actor: ActorState, name: string): Found {
  const field = name.slice(name.indexOf(".") + 1);
  for (const { rule, house: { counters = {} } = {} } of registeredRules()) {
    const label = `GRIT.${counterWords(rule, field)}.label`;
    if (Object.hasOwn(counters, name)) {
      const house = actor.system.house as object as Record<string, number>;
      return { value: house[name] ?? 0, set: (to) => (house[name] = to), label, published: counters[name] };
    }
    const value = name === `${rule.id}.${field}` ? stateOf(rule, actor)[field] : undefined;
    if (typeof value === "number") return { value, set: (to) => changeState(rule, actor, { [field]: to }), label };
  }
  throw new Refusal("ruleOff");
}

export const counterValue = (actor: ActorState, name: string): number => find(actor, name).value;

/** Refuses to take more from a counter than it has. */
export function checkCounter(actor: ActorState, name: string, by: number): void {
  const { value, label, published } = find(actor, name);
  if (value + by >= 0) return;
  if (!published) throw new Refusal("counterShort", { name: actor.name, counter: label });
  if (published.refusal) throw new Refusal(published.refusal, { name: actor.name });
}

/** Moves a counter, between 0 and its `max`. Returns the change in words. */
export function changeCounter(actor: ActorState, name: string, by: number, rules: Rules): Text[] {
  const { value, set, label, published } = find(actor, name);
  const { max = Infinity } = countersOf(actor, rules).find((one) => one.name === name) ?? {};
  // One that is over a maximum which has been lowered since loses only what is spent.
  set(clamp(value + by, 0, Math.max(max, value)));
  emit(rules, "counter", { actor, name });
  const change = by > 0 ? "gained" : "lost";
  if (published) return published.quiet ? [] : [text(`event.${name}.${change}`)];
  return [text(`event.counter.${change}`, { counter: label, amount: Math.abs(by) })];
}
