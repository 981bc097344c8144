import type { Purse } from "./coin.ts";
import { COINS } from "../model/config.ts";
import type { Draft } from "../commands/draft.ts";
import type { ActorHouse } from "../house/index.ts";
import type { ActorState } from "../model/state.ts";
import { recordOf } from "../base/numbers.ts";
import { Refusal, text } from "../base/text.ts";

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

function handOut(draft: Draft, takers: readonly ActorState[], share: Purse, purse: Purse): boolean {
  const coins = COINS.filter((coin) => share[coin]);
  if (!takers.length || !coins.length) return false;
  for (const taker of takers) {
    const { house, currency } = taker.system;
    const after = recordOf(COINS, (coin) => currency[coin] + share[coin]);
    Object.assign(house, notePurse(taker, after));
    Object.assign(currency, after);
    for (const coin of coins) purse[coin] -= share[coin];
  }
  draft.say(
    text("event.shares", {
      names: takers.map(({ name }) => name).join(", "),
      coins: coins.map((coin) => `${share[coin]} ${coin}`).join(", "),
    }),
  );
  return true;
}

/**
 * Each kind of coin is shared by itself. What does not go round to all is shared again without those who come last, and
 * the rest stays with the party.
 */
export function split(draft: Draft, party: string, members: readonly string[]): void {
  const purse = draft.actor(party).system.currency;
  const takers = [...new Set(members)].map((uuid) => draft.actor(uuid));
  const first = takers.filter((taker) => !lootsLast(taker));
  const even = recordOf(COINS, (coin) => Math.floor(purse[coin] / takers.length));
  const more = recordOf(COINS, (coin) => even[coin] + Math.floor((purse[coin] % takers.length) / first.length));
  const given = [handOut(draft, first, more, purse), handOut(draft, takers.filter(lootsLast), even, purse)];
  if (!given.includes(true)) throw new Refusal("nothingToSplit", { count: takers.length });
  draft.announce(text("note.split"));
}
