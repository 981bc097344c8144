import type { Rule } from "./rule.ts";

/** "<rule>.<name>" is that rule's alone. A bare name is the first rule's that has it. */
function named<Found>(rule: Rule, all: Record<string, Found> | undefined, id: string): Found | undefined {
  const name = id.startsWith(`${rule.id}.`) ? id.slice(rule.id.length + 1) : id;
  return all && Object.hasOwn(all, name) ? all[name] : undefined;
}

export const commandOf = (rule: Rule, id: string) => named(rule, rule.commands?.(), id);
export const consequenceOf = (rule: Rule, id: string) => named(rule, rule.consequences?.(), id);
