import * as v from "valibot";
import type { Dice } from "../dice/dice.ts";
import type { Draft } from "../commands/draft.ts";
import { parseInput } from "../base/input.ts";
import type { Rules } from "./rule.ts";
import { Refusal } from "../base/text.ts";

export const Args = v.record(v.string(), v.unknown());
export type Args = v.InferOutput<typeof Args>;

/** Something that a rule does when its button is pressed. The sender owns `actor`; `args` are whatever was sent. */
export interface RuleCommand {
  dm?: boolean;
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

function named<Found>(offered: (Record<string, Found> | undefined)[], id: string): Found {
  const found = offered.find((all) => all && Object.hasOwn(all, id))?.[id];
  if (!found) throw new Refusal("ruleOff");
  return found;
}

export function ruleCommand(rules: Rules, id: string): RuleCommand {
  return named(
    rules.map((rule) => rule.commands?.()),
    id,
  );
}

export function ruleConsequence(rules: Rules, id: string): Consequence {
  return named(
    rules.map((rule) => rule.consequences?.()),
    id,
  );
}
