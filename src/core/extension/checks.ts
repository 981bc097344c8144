import type { Operation } from "../cards/card.ts";
import type { Events } from "./events.ts";
import { consequenceOf } from "./names.ts";
import { registeredRules } from "./registry.ts";
import type { Rule } from "./rule.ts";

function checkOperations({ operations }: { operations: Operation[] }, rule: Rule): void {
  for (const operation of operations) {
    if (operation.kind !== "consequence" || consequenceOf(rule, operation.id)) continue;
    if (!registeredRules().some((other) => consequenceOf(other.rule, operation.id)))
      throw new Error(`No rule has the consequence "${operation.id}".`);
  }
}

function checkModifiers({ test, damage }: Events["prepare"]): void {
  const bad = [test, ...(damage?.parts ?? [])]
    .flatMap((part) => part?.modifiers ?? [])
    .find(({ value }) => !Number.isFinite(value));
  if (bad) throw new Error(`The modifier "${bad.source}" is ${bad.value}.`);
}

/** Mistakes that types cannot catch. Each is looked for as soon as a rule has answered, so that it counts as that rule's fault. */
export const CHECKS: { [Name in keyof Events]?: (event: Events[Name], rule: Rule) => void } = {
  prepare: checkModifiers,
  costs: checkOperations,
  results: checkOperations,
  target: checkOperations,
};
