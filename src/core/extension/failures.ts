import { Halt } from "../base/halt.ts";
import { Refusal } from "../base/text.ts";
import type { Rule } from "./rule.ts";

/** A value that a rule's stored field does not allow. From the rule's own code it is a fault, and from a user a refusal. */
export class BadState extends Refusal {}

type Reporter = (rule: Rule, error: unknown) => void;

let report: Reporter | undefined;
/** The ids of the rules that have thrown in the work that `withoutFailingRules` is running. */
let failed: Set<string> | undefined;

/** Until there is someone to tell, as in a test, a rule's error is thrown on. */
export function onRuleFailure(reporter: Reporter | undefined): void {
  report = reporter;
}

/** Runs some of a rule's code. If that has a fault, the fault is reported and the result is undefined. */
export function guarded<Result>(rule: Rule, work: (rule: Rule) => Result): Result | undefined {
  try {
    return work(rule);
  } catch (error) {
    if ((error instanceof Halt && !(error instanceof BadState)) || !report) throw error;
    failed?.add(rule.id);
    report(rule, error);
    return undefined;
  }
}

/** Whether the work in hand starts afresh if a rule throws. */
export const willRunAgain = (): boolean => failed !== undefined;

export const isLeftOut = ({ id }: Rule): boolean => failed?.has(id) ?? false;

/**
 * A rule that throws may have done half of its part. `work` is then run again without that rule, so it must start afresh
 * each time and write nothing. Of nested calls the outermost does the rerun, since all of it is in doubt.
 */
export function withoutFailingRules<Result>(work: () => Result): Result {
  if (failed) return work();
  const ids = (failed = new Set());
  try {
    for (;;) {
      const known = ids.size;
      try {
        const result = work();
        if (ids.size === known) return result;
      } catch (error) {
        if (ids.size === known) throw error;
      }
    }
  } finally {
    failed = undefined;
  }
}
