import { beforeEach, describe, expect, test, vi } from "vitest";
import { onDemand, withCode } from "../../src/core/on-demand.ts";
import { activeRules, DEFAULT_SELECTION } from "../../src/rules/selection.ts";
import { fighter, foe } from "../support/figures.ts";
import { Game } from "../support/game.ts";
import { demanded } from "../support/on-demand.ts";

describe("a module on demand", () => {
  test("is fetched once, by the first call and not by naming a function", async () => {
    const load = vi.fn(() => Promise.resolve({ double: (value) => 2 * value }));
    const { double } = onDemand(load);
    expect(load).not.toHaveBeenCalled();
    expect(await withCode(() => double(double(3)))).toBe(12);
    expect(load).toHaveBeenCalledOnce();
  });

  test("says so when it is called where nothing waits", () => {
    const work = onDemand(() => Promise.resolve({ run: () => 1 }));
    expect(() => work.run()).toThrow("outside `withCode`");
  });

  test("passes a failed fetch on to the caller, and tries again for the next", async () => {
    const load = vi.fn(() => Promise.resolve({ run: () => 1 })).mockRejectedValueOnce(new Error("offline"));
    const work = onDemand(load);
    await expect(withCode(work.run)).rejects.toThrow("offline");
    expect(await withCode(work.run)).toBe(1);
  });
});

describe("with every rule on", () => {
  let game, hero, orc;
  beforeEach(() => {
    [hero, orc] = [fighter(), foe(12)];
    game = new Game(activeRules(DEFAULT_SELECTION), hero, orc).place(hero, 0, 0).place(orc, 5, 0);
    demanded.length = 0;
  });

  test("the screen and a sheet's first tab fetch none of their code", () => {
    game.panels("screen");
    for (const place of ["play", "turn"]) game.panels(place, hero, { targets: [orc] });
    expect(demanded).toEqual([]);
  });

  test("nor do a check, a save and a hit that is applied", () => {
    game.roll(hero, { kind: "check", skill: "ath" }, [12]);
    game.roll(hero, { kind: "save", ability: "con" }, [12]);
    expect(game.attack(hero, orc, [15, 4]).press("apply").row.verdict).toBe("hit");
    expect(demanded).toEqual([]);
  });

  test("a command does", () => {
    game.act("pool-add");
    expect(demanded).toEqual(["add"]);
  });
});
