import type { CharacterEvents } from "./character-events.ts";
import type { CreatureEvents, GoodsEvents } from "./creature-events.ts";
import { guarded, isLeftOut } from "./failures.ts";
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

/** Hands the event to each rule that listens to it, and returns it as they have left it. */
export function emit<Name extends keyof Events>(
  rules: Rules | undefined,
  name: Name,
  event: Events[Name],
): Events[Name] {
  for (const rule of rules ?? []) {
    const listeners: Listeners | undefined = rule.on;
    const listener = listeners?.[name];
    if (listener && !isLeftOut(rule)) guarded(rule, () => listener.call(rule, event));
  }
  return event;
}

/** What each rule contributes, as one list: `collect(rules, (rule) => rule.counters?.(actor))`. */
export function collect<Entry>(
  rules: Rules | undefined,
  from: (rule: Rule) => Entry | readonly Entry[] | undefined,
): Entry[] {
  return (rules ?? []).flatMap((rule) => guarded(rule, from) ?? []);
}

const settled = new WeakMap<Rules, Constants>();

export function constantsOf(rules: Rules = []): Constants {
  const constants =
    settled.get(rules) ??
    emit(rules, "constants", { feats: { forIncrease: false, atCreation: 0, barred: [] }, requestOptions: [] });
  settled.set(rules, constants);
  return constants;
}
