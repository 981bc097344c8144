import { COINS, type Coin } from "../model/config.ts";
import type { ActorState } from "../model/state.ts";
import { sum } from "../base/numbers.ts";
import { Refusal } from "../base/text.ts";

export type Purse = Record<Coin, number>;

const COPPER: Purse = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };
const SPENT_IN_ORDER = ["gp", "pp", "ep", "sp", "cp"] as const;
const CHANGE = ["gp", "sp", "cp"] as const;

const inCopper = (gold: number) => Math.round(gold * COPPER.gp);

/** A price in gold pieces. */
export function inGold({ value, denomination }: { value: number; denomination: Coin }): number {
  return (value * COPPER[denomination]) / COPPER.gp;
}

/** To the nearest copper piece. */
export function roundGold(gold: number): number {
  return inCopper(gold) / COPPER.gp;
}

/** In gold pieces. */
export function purseWorth(purse: Purse): number {
  return sum(COINS.map((coin) => purse[coin] * COPPER[coin])) / COPPER.gp;
}

export function canPay(purse: Purse, gold: number): boolean {
  return inCopper(gold) <= inCopper(purseWorth(purse));
}

/** Adds an amount in gold, silver and copper pieces. */
export function receive(purse: Purse, gold: number): void {
  let left = inCopper(gold);
  for (const coin of CHANGE) {
    purse[coin] += Math.floor(left / COPPER[coin]);
    left %= COPPER[coin];
  }
}

/** Pays an amount in gold pieces, gold first. Where the coins do not fit, the smallest one left is changed. */
export function pay({ name, system: { currency: purse } }: ActorState, gold: number): void {
  if (!canPay(purse, gold))
    throw new Refusal("tooLittleCoin", { name, cost: roundGold(gold), worth: purseWorth(purse) });
  let due = Math.max(inCopper(gold), 0);
  for (const coin of SPENT_IN_ORDER) {
    const count = Math.min(purse[coin], Math.floor(due / COPPER[coin]));
    purse[coin] -= count;
    due -= count * COPPER[coin];
  }
  const changed = due > 0 && COINS.findLast((coin) => purse[coin] > 0);
  if (!changed) return;
  purse[changed] -= 1;
  receive(purse, (COPPER[changed] - due) / COPPER.gp);
}
