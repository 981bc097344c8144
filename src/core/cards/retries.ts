import { isAtWork } from "../bonuses.ts";
import type { ActorState } from "../model.ts";
import type { Tag } from "../model/bonus.ts";
import type { Rules } from "../rule.ts";
import type { Card, Test } from "./card.ts";
import { paymentFor } from "./payment.ts";

/** The ways that the creature can pay to roll this d20 again, such as Indomitable. */
export function retriesOf(actor: ActorState, tags: readonly Tag[], rules: Rules): Test["retries"] {
  const retries = actor.items.flatMap((item) =>
    item.system.actions.flatMap((action) => {
      if (action.trigger !== "failure" || !isAtWork(item) || !action.when.every((tag) => tags.includes(tag))) return [];
      const { spends, lack } = paymentFor(actor, item, action, { kind: "use", item: item.id }, rules);
      return lack ? [] : [{ id: `retry:${item.id}.${action.id}`, name: item.name, spends }];
    }),
  );
  return retries.length ? retries : undefined;
}

export function takenRetries({ test, choices }: Card): NonNullable<Test["retries"]> {
  return (test?.retries ?? []).filter(({ id }) => choices.includes(id));
}
