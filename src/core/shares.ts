import type { Purse } from "./coin.ts";
import type { ActorHouse } from "./house/index.ts";
import type { ActorState } from "./model.ts";
import { Refusal } from "./text.ts";

/** What the rules store when these coins are about to be the creature's. */
export function notePurse(actor: ActorState, coins: Partial<Purse>): Partial<ActorHouse> {
  const after = { ...actor.system.currency, ...coins };
  return (actor.rules ?? []).reduce((noted, rule) => ({ ...noted, ...rule.onPurse?.(actor, after) }), {});
}

export function changeCoins(actor: ActorState, coin: keyof Purse, by: number): void {
  const { currency, house } = actor.system;
  const left = currency[coin] + by;
  if (left < 0) throw new Refusal("tooFewCoins", { name: actor.name, count: currency[coin], coin });
  Object.assign(house, notePurse(actor, { [coin]: left }));
  currency[coin] = left;
}

export function lootsLast(actor: ActorState): boolean {
  return actor.rules?.some((rule) => rule.lootsLast?.(actor)) ?? false;
}
