import { recordOf, sum } from "../base/numbers.ts";
import { Refusal, text } from "../base/text.ts";
import type { Draft } from "../commands/draft.ts";
import { emit, type Events } from "../extension/events.ts";
import { COINS, COINS_PER_POUND } from "../model/config.ts";
import type { ActorHouse } from "../model/house.ts";
import type { ActorState } from "../model/state.ts";
import type { Purse } from "./coin.ts";

/** Tells the rules that the creature's purse is about to hold these coins, and returns what they want stored. */
export function notePurse(actor: ActorState, coins: Partial<Purse>): Partial<ActorHouse> {
  const after = { ...actor.system.currency, ...coins };
  return emit(actor.rules, "coins", { actor, after, house: {} }).house;
}

export function changeCoins(actor: ActorState, coin: keyof Purse, by: number): void {
  const { currency, house } = actor.system;
  const left = currency[coin] + by;
  if (left < 0) throw new Refusal("tooFewCoins", { name: actor.name, count: currency[coin], coin });
  Object.assign(house, notePurse(actor, { [coin]: left }));
  currency[coin] = left;
}

/** What a creature's coins weigh, and whether it comes last when loot is shared. */
export function purseOf(actor: ActorState): Events["purse"] {
  const pounds = sum(COINS.map((coin) => actor.system.currency[coin])) / COINS_PER_POUND;
  return emit(actor.rules, "purse", { actor, pounds, sharesLast: false });
}

export const lootsLast = (actor: ActorState): boolean => purseOf(actor).sharesLast;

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
