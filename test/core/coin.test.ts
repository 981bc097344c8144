import fc from "fast-check";
import { expect, test } from "vitest";
import { inGold, pay, purseWorth } from "../../src/core/items/coin.ts";
import { actor } from "../support/figures.ts";

const EMPTY = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };
const holding = (coins) => actor({ currency: { ...EMPTY, ...coins } });

test.each([
  [{ pp: 3, gp: 60, sp: 9 }, 50, { pp: 3, gp: 10, sp: 9 }],
  [{ pp: 3, gp: 2 }, 15, { pp: 1, gp: 7 }],
  [{ gp: 4, sp: 5 }, 0.5, { gp: 4 }],
  [{ pp: 1 }, 0.01, { gp: 9, sp: 9, cp: 9 }],
  [{ ep: 1, sp: 4, cp: 10 }, 1, {}],
])("%o less %d gp is %o", (coins, cost, left) => {
  const payer = holding(coins);
  pay(payer, cost);
  expect(payer.system.currency).toEqual({ ...EMPTY, ...left });
});

test("a short purse is refused and left whole", () => {
  const payer = holding({ gp: 49, sp: 9 });
  expect(() => pay(payer, 50)).toThrow(/tooLittleCoin.*"cost":50,"worth":49.9/);
  expect(payer.system.currency).toEqual({ ...EMPTY, gp: 49, sp: 9 });
});

test("5 sp are half a gold piece", () => expect(inGold({ value: 5, denomination: "sp" })).toBe(0.5));

test("paying takes exactly the price, in whole coins", () => {
  const count = fc.nat(30);
  const purses = fc.record({ pp: count, gp: count, ep: count, sp: count, cp: count });
  fc.assert(
    fc.property(purses, fc.nat(100), (coins, share) => {
      const payer = holding(coins);
      const worth = Math.round(purseWorth(coins) * 100);
      const copper = Math.floor((worth * share) / 100);
      pay(payer, copper / 100);
      expect(Math.round(purseWorth(payer.system.currency) * 100)).toBe(worth - copper);
      expect(Object.values(payer.system.currency).every((held) => Number.isInteger(held) && held >= 0)).toBe(true);
    }),
    { seed: 1 },
  );
});
