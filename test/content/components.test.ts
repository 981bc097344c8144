import { describe, expect, test } from "vitest";
import { LACKS } from "../../src/core/cards/payment.ts";
import { componentGold } from "../../src/rules/treasure/component-gold.ts";
import { actor, item } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";
import { readItems } from "./packs.ts";
import { hero, take } from "./shelf.ts";
import { emit } from "../../src/core/extension/events.ts";

const [goods, spells] = await Promise.all([readItems("items"), readItems("spells")]);

function caster(spell, purse, ...things) {
  const ann = hero({ Wizard: 20 }, take(spell, { mode: "known" }), ...things);
  Object.assign(ann.system.currency, purse);
  const game = new Game(only({ "component-gold": true }), ann);
  return { ann, game, cast: (request) => game.use(ann, spell, [], request) };
}
const left = (ann) => ann.items.slice(2).map(({ system }) => system.quantity);

function priceOf(actor, item) {
  const { spends, lack } = emit([componentGold], "payment", { actor, item, action: { pay: {} }, spends: [] });
  return { spends, lack };
}

describe("`component-gold`", () => {
  test("Identify's pearl costs 100 gp at each casting, as a ritual too, with change; undoing returns it", () => {
    const { ann, cast } = caster("Identify", { pp: 21, gp: 5 });
    cast();
    expect(ann.system.currency).toMatchObject({ pp: 11, gp: 5 });
    const card = cast({ ritual: true });
    expect(ann.system.currency).toMatchObject({ pp: 1, gp: 5 });
    expect(() => cast()).toThrow("noComponentCoin");
    card.press("undo");
    expect(ann.system.currency).toMatchObject({ pp: 11, gp: 5 });
  });

  test("one who carries the pearl pays nothing and keeps it, but a cheap pearl does not serve", () => {
    const { ann, cast } = caster("Identify", {}, "Pearl (100 gp)");
    cast();
    expect(left(ann)).toEqual([1]);
    const poor = caster("Identify", {}, take("Pearl (100 gp)", { "price.value": 60, quantity: 2 }));
    expect(() => poor.cast()).toThrow("noComponentCoin");
  });

  test("Resurrection needs the diamond itself, whatever is in the purse, and uses it up", () => {
    expect(() => caster("Resurrection", { gp: 9000 }).cast()).toThrow("noComponent ");
    const { ann, cast } = caster("Resurrection", { gp: 9000 }, "Diamond (5,000 gp)", "Diamond (1,000 gp)");
    cast();
    expect([left(ann), ann.system.currency.gp]).toEqual([[1, 0], 9000]);
  });

  test("Revivify takes three small diamonds before a large one, and Raise Dead cannot", () => {
    const purse = () => [take("Diamond (100 gp)", { quantity: 6 }), "Diamond (1,000 gp)"];
    const revivify = caster("Revivify", {}, ...purse());
    revivify.cast();
    expect(left(revivify.ann)).toEqual([3, 1]);
    const raise = caster("Raise Dead", {}, ...purse());
    raise.cast();
    expect(left(raise.ann)).toEqual([6, 0]);
  });

  test("a DM's own diamond serves, and no diamond is crushed for dust", () => {
    const own = { ...item("gear", { price: { value: 30, denomination: "pp" } }), name: "Diamond" };
    const { ann, cast } = caster("Revivify", {}, own);
    cast();
    expect(left(ann)).toEqual([0]);
    expect(() => caster("Stoneskin", {}, own).cast()).toThrow("noComponent ");
  });

  test("Legend Lore burns 250 gp of incense, and its ivory is paid for", () => {
    const { ann, cast } = caster("Legend Lore", { gp: 300 }, take("Incense (5 gp)", { quantity: 60 }));
    cast();
    expect([left(ann), ann.system.currency.gp]).toEqual([[10], 100]);
  });

  test("the DM can wave a lack through, monsters are not asked, and with the rule off nobody is", () => {
    expect(LACKS).toEqual(expect.arrayContaining(["refusal.noComponent", "refusal.noComponentCoin"]));
    const { ann, game, cast } = caster("Revivify", {});
    expect(cast({ free: true }).facts.spends).toEqual([]);
    expect(priceOf({ ...ann, type: "npc" }, ann.items[1])).toEqual({ spends: [] });
    game.rules = only();
    expect(cast().facts.spends).toMatchObject([{ kind: "slot" }]);
  });

  test("every component that an SRD spell consumes is in the compendium", () => {
    const stock = goods.map((one) => ({ ...one, system: { ...one.system, quantity: 1000 } }));
    const rich = actor({ "currency.gp": 100_000 }, stock);
    const consuming = spells.filter(({ system }) => system.components.consumed);
    expect(consuming.length).toBeGreaterThan(25);
    expect(consuming.filter((spell) => priceOf(rich, spell).lack).map(({ name }) => name)).toEqual([]);
  });
});
