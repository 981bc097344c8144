import { describe, expect, test } from "vitest";
import { pay } from "../../src/core/items/coin.ts";
import { carriedWeight } from "../../src/core/items/items.ts";
import { notePurse } from "../../src/core/items/shares.ts";
import { actor } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";

function setOut(gp) {
  const ann = actor({ "currency.gp": gp });
  const game = new Game(only({ "coin-weight": true }), ann);
  const hold = (coins) => {
    Object.assign(ann.system.house, notePurse(ann, coins));
    Object.assign(ann.system.currency, coins);
  };
  return { ann, game, hold };
}

describe("`coin-weight`", () => {
  test("old coin weighs nothing, and loot a pound for 50 until the party is back in town", () => {
    const { ann, game, hold } = setOut(1000);
    expect(carriedWeight(ann)).toBe(0);
    hold({ gp: 1200 });
    hold({ cp: 300 });
    expect(carriedWeight(ann)).toBe(10);
    const town = game.act("back-in-town");
    expect(carriedWeight(ann)).toBe(0);
    expect(() => game.act("back-in-town")).toThrow("noLoot");
    game.undo(town);
    expect(carriedWeight(ann)).toBe(10);
    game.rules = only();
    expect(carriedWeight(ann)).toBe(30);
  });

  test("looted coin is spent first, and new loot weighs after old coin was spent", () => {
    const { ann, hold } = setOut(1000);
    hold({ gp: 1200 });
    pay(ann, 150);
    expect(carriedWeight(ann)).toBe(1);
    pay(ann, 550);
    expect(carriedWeight(ann)).toBe(0);
    hold({ gp: 600 });
    expect(carriedWeight(ann)).toBe(2);
  });

  test("change for old coin is no loot, and paying in old gold lightens looted copper", () => {
    const { ann, hold } = setOut(100);
    hold({ cp: 1000 });
    pay(ann, 5);
    expect(carriedWeight(ann)).toBe(10);
    hold({ gp: 50, sp: 400, cp: 0 });
    expect(carriedWeight(ann)).toBe(0);
  });

  test("a share of the party's purse is loot, and is undone", () => {
    const [ann, chest] = [actor({ "currency.gp": 70 }), actor({ "currency.sp": 500 }, [], "npc")];
    const game = new Game(only({ "coin-weight": true }), ann, chest);
    const done = game.run({ type: "split", actor: chest.uuid, members: [ann.uuid] });
    expect(carriedWeight(ann)).toBe(10);
    game.undo(done);
    expect([carriedWeight(ann), ann.system.house.townCoin]).toEqual([0, []]);
  });
});
