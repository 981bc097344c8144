import { COINS } from "./config.ts";
import type { Draft } from "./draft.ts";
import { Refusal, text } from "./text.ts";

/** Each kind of coin is shared by itself, and what does not divide stays with the party. */
export function split(draft: Draft, party: string, members: readonly string[]): void {
  const purse = draft.actor(party).system.currency;
  const takers = [...new Set(members)].map((uuid) => draft.actor(uuid));
  const shares = COINS.map((coin) => ({ coin, share: Math.floor(purse[coin] / takers.length) })).filter(
    ({ share }) => share,
  );
  if (!shares.length) throw new Refusal("nothingToSplit", { count: takers.length });
  for (const { coin, share } of shares) {
    purse[coin] -= share * takers.length;
    for (const { system } of takers) system.currency[coin] += share;
  }
  draft.announce(text("note.split"));
  draft.say(
    text("event.shares", {
      names: takers.map(({ name }) => name).join(", "),
      coins: shares.map(({ coin, share }) => `${share} ${coin}`).join(", "),
    }),
  );
}
