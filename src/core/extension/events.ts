import type { CharacterEvents } from "./character-events.ts";
import { CHECKS } from "./checks.ts";
import type { CreatureEvents, GoodsEvents } from "./creature-events.ts";
import { guarded, isLeftOut, willRunAgain } from "./failures.ts";
import type { AfterDice, BeforeDice } from "./roll-events.ts";
import type { Rule, Rules } from "./rule.ts";
import type { Constants, TableEvents } from "./table-events.ts";

/**
 * Every event has one shape: an object that core hands to each rule in turn. Its read-only fields are the facts, and a
 * rule answers by changing the others. Nothing is returned.
 */
export interface Events extends BeforeDice, AfterDice, CreatureEvents, GoodsEvents, CharacterEvents, TableEvents {}

export type Listeners = { [Name in keyof Events]?: (event: Events[Name]) => void };

const AFTER_DICE = {
  d20: true,
  verdict: true,
  rolled: true,
  saved: true,
  hit: true,
  damageRoll: true,
  critical: true,
  target: true,
  outcome: true,
  costs: true,
  results: true,
} satisfies Record<keyof AfterDice, true>;

/** Whether a rule bears on a card after its roll, so that the card must remember it. */
export function bearsOnCards(rule: Rule): boolean {
  return !isLeftOut(rule) && Object.keys(rule.on ?? {}).some((name) => name in AFTER_DICE);
}

export function listensTo(rules: Rules, name: keyof Events): boolean {
  return rules.some(({ on }) => on?.[name]);
}

/** Returns what puts the event's own fields back, and takes off what has been added to its lists. */
function remember(event: object): () => void {
  const fields = event as Record<string, unknown>;
  const before = Object.entries(fields).map(([key, value]) => ({
    key,
    value,
    length: Array.isArray(value) ? value.length : 0,
  }));
  return () => {
    for (const key of Object.keys(fields)) delete fields[key];
    for (const { key, value, length } of before) {
      fields[key] = value;
      if (Array.isArray(value)) value.splice(length);
    }
  };
}

/** Hands the event to each rule that listens to it, and returns it as they have left it. */
export function emit<Name extends keyof Events>(
  rules: Rules | undefined,
  name: Name,
  event: Events[Name],
): Events[Name] {
  for (const rule of rules ?? []) {
    const listeners: Listeners | undefined = rule.on;
    const listener = listeners?.[name];
    if (!listener || isLeftOut(rule)) continue;
    const restore = willRunAgain() ? undefined : remember(event);
    const answered = guarded(rule, () => {
      listener.call(rule, event);
      CHECKS[name]?.(event, rule);
      return true;
    });
    if (!answered) restore?.();
  }
  return event;
}

/** What each rule contributes, as one list: `collect(rules, (rule) => rule.counters?.(actor))`. */
export function collect<Entry>(
  rules: Rules | undefined,
  from: (rule: Rule) => Entry | readonly Entry[] | undefined,
): Entry[] {
  return (rules ?? []).flatMap((rule) => guarded(rule, from) ?? []).filter((entry) => entry !== undefined);
}

const settled = new WeakMap<Rules, Constants>();

export function constantsOf(rules: Rules = []): Constants {
  const constants =
    settled.get(rules) ??
    emit(rules, "constants", { feats: { forIncrease: false, atCreation: 0, barred: [] }, requestOptions: [] });
  settled.set(rules, constants);
  return constants;
}
