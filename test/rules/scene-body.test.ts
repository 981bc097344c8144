import { describe, expect, test } from "vitest";
import { prepare } from "../../src/core/cards/prepare.ts";
import { speedOf } from "../../src/core/stats/derive.ts";
import { partOf, partsOf } from "../../src/rules/scenes/body.ts";
import { fighter } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";

function table(options = {}) {
  const hero = fighter();
  const game = new Game(only({ "body-parts": true }, { "body-parts": options }), hero);
  const set = (part, state, more = {}) => game.act("set-part", hero, { part, state, ...more });
  const against = (request) => prepare(hero, request, game.rules).test.disadvantage;
  return { hero, game, set, against, speed: () => speedOf(hero, "walk", game.rules).total };
}

describe("`body-parts`", () => {
  test("a creature starts with eight healthy, natural parts", () => {
    expect(partsOf(fighter()).map(({ state, origin }) => `${state} ${origin}`)).toEqual(
      Array(8).fill("healthy natural"),
    );
  });

  test("a disabled leg halves speed, a second halves it again, and a wounded one does nothing", () => {
    const { set, speed } = table();
    set("leftLeg", "wounded");
    expect(speed()).toBe(30);
    set("leftLeg", "disabled");
    expect(speed()).toBe(15);
    set("rightLeg", "missing");
    expect(speed()).toBe(7);
  });

  test("one lost eye hinders sight, and two blind", () => {
    const { hero, game, set, against } = table();
    const look = { kind: "check", skill: "prc", tags: ["sight"] };
    set("leftEye", "missing");
    expect(against(look)).toEqual([{ name: "GRIT.body.part.leftEye" }]);
    expect(against({ kind: "use", item: hero.items[0].id })).toEqual([]);
    set("rightEye", "disabled");
    expect(prepare(hero, look, game.rules).test.fails).toBeDefined();
    expect(against({ kind: "use", item: hero.items[0].id })).toHaveLength(1);
  });

  test("the DM changes the effect for the table or for one part, and a player cannot", () => {
    const { game, set, speed } = table({ leg: "none" });
    set("leftLeg", "disabled");
    expect(speed()).toBe(30);
    set("torso", "disabled", { hindrance: "lame" });
    expect(speed()).toBe(15);
    game.sender = { ...game.sender, dm: false };
    expect(() => set("torso", "disabled", { hindrance: "none" })).toThrow("dmOnly");
    expect(() => set("tail", "disabled")).toThrow("noPart");
  });

  test.each([
    ["short", "wounded"],
    ["long", "healthy"],
    ["full", "healthy"],
  ])("a %s rest leaves a wounded part %s, and a disabled one as it is", (kind, state) => {
    const { hero, game, set } = table();
    set("leftArm", "wounded");
    set("head", "disabled");
    game.rest(kind, [hero]);
    expect([partOf(hero, "leftArm").state, partOf(hero, "head").state]).toEqual([state, "disabled"]);
  });

  test("undo takes back one part alone, and switching the rule off keeps what is stored", () => {
    const { hero, game, set, speed } = table();
    const first = set("head", "disabled");
    set("leftLeg", "disabled");
    game.undo(first);
    game.rules = only();
    expect([partOf(hero, "head").state, partOf(hero, "leftLeg").state, speed()]).toEqual(["healthy", "disabled", 30]);
  });
});
