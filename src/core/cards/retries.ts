import { isAtWork } from "../creature/bonuses.ts";
import type { ActorState } from "../model/state.ts";
import { holds, type Tag } from "../model/bonus.ts";
import type { Rules } from "../extension/rule.ts";
import { formulaOrNothing } from "../creature/values.ts";
import { ifAny, type Card, type Test } from "./card.ts";
import { paymentFor } from "./payment.ts";

/** The ways that the creature can pay to roll this d20 again, such as Indomitable. */
export function retriesOf(actor: ActorState, tags: readonly Tag[], rules: Rules): Test["retries"] {
  const retries = actor.items.flatMap((item) =>
    item.system.actions.flatMap((action) => {
      if (action.trigger !== "failure" || !isAtWork(item) || !action.when.every((tag) => tags.includes(tag))) return [];
      const { spends, lack } = paymentFor(actor, item, action, { kind: "use", item: item.id }, rules);
      const bonuses = action.effects.flatMap((effect) => effect.bonuses);
      const succeeds = holds({ bonuses }, "succeeds") || undefined;
      const least = bonuses.find(({ kind }) => kind === "dieAtLeast");
      const face = least && formulaOrNothing(actor, least.value).flat;
      return lack ? [] : [{ id: `${item.id}.${action.id}`, name: item.name, spends, succeeds, face }];
    }),
  );
  return ifAny(retries);
}

type Retry = NonNullable<Test["retries"]>[number];

export const rollsAgain = ({ succeeds, face }: Retry) => !succeeds && !face;

export function boughtSuccess(card: Card): boolean {
  return takenRetries(card).some(({ succeeds }) => succeeds);
}

export function takenRetries({ test, choices }: Card): Retry[] {
  return (test?.retries ?? []).filter(({ id }) => choices.retries?.includes(id));
}
