import * as v from "valibot";
import { parseInput } from "../base/input.ts";
import { Refusal } from "../base/text.ts";
import type { Draft } from "../commands/draft.ts";
import type { Dice } from "../dice/dice.ts";
import { collect } from "./events.ts";
import { guarded, isLeftOut } from "./failures.ts";
import { commandOf, consequenceOf } from "./names.ts";
import { registeredRules } from "./registry.ts";
import type { Rule, Rules } from "./rule.ts";

export const Args = v.record(v.string(), v.unknown());
export type Args = v.InferOutput<typeof Args>;

/** Something that a rule does when its button is pressed. The sender owns `actor`; `args` are whatever was sent. */
export interface RuleCommand {
  dm?: boolean;
  /** It can be sent while its rule is off, as one that only prepares for the rule can. */
  whileOff?: boolean;
  run(draft: Draft, actor: string | undefined, args: Args): void;
}

export const Rolled = v.object({ face: v.number(), total: v.number(), success: v.optional(v.boolean()) });
/**
 * A d20 that stands. `dice` are the card's: what a consequence draws from them stays the same when it is done again. A consequence has a
 * `target` only where the card may be applied to that creature.
 */
export type Rolled = v.InferOutput<typeof Rolled> & { dice: Dice; target?: string };

/**
 * Something that a rule does because a card says so, and that is taken back when the card no longer does. It may change
 * anyone, and a card's author can rewrite the card, so a consequence checks for itself that `roller` may do this. What it
 * returns is kept on the card.
 */
export type Consequence = (draft: Draft, roller: string, args: Args, roll: Rolled) => Args | void;

/** A command or a consequence that gets its arguments checked and typed. */
export function withArgs<Entries extends v.ObjectEntries, Who, Rest extends unknown[], Result>(
  entries: Entries,
  run: (draft: Draft, who: Who, args: v.InferOutput<v.ObjectSchema<Entries, undefined>>, ...rest: Rest) => Result,
) {
  return (draft: Draft, who: Who, args: Args, ...rest: Rest): Result =>
    run(draft, who, parseInput(v.object(entries), args), ...rest);
}

export function ruleCommand(rules: Rules, id: string): RuleCommand & { rule: Rule } {
  const among = (some: Rules) =>
    collect(some, (rule) => {
      const command = commandOf(rule, id);
      return command && { ...command, rule };
    });
  const command = among(rules)[0] ?? among(registeredRules().map(({ rule }) => rule)).find(({ whileOff }) => whileOff);
  if (!command) throw new Refusal("ruleOff");
  return command;
}

/** A command that has a fault changes nothing, and its sender is told so. */
export function runRuleCommand(draft: Draft, id: string, actor: string | undefined, args: Args): void {
  const command = ruleCommand(draft.rules, id);
  const { rule } = command;
  if (!isLeftOut(rule)) guarded(rule, () => command.run(draft, actor, args));
  if (isLeftOut(rule)) throw new Refusal("ruleFailed", { id: rule.id });
}

/** A consequence that has a fault is left out, and the rest of its card goes on. */
export function ruleConsequence(rules: Rules, id: string): Consequence {
  const [found] = collect(rules, (rule) => {
    const run = consequenceOf(rule, id);
    return run && { rule, run };
  });
  if (!found) throw new Refusal("ruleOff");
  const { rule, run } = found;
  return (...given) => (isLeftOut(rule) ? undefined : guarded(rule, () => run(...given)));
}
