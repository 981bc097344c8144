import { describe, expect, test } from "vitest";
import { actor } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";

const playerOf = (own) => ({
  id: "player",
  name: "Player",
  dm: false,
  online: true,
  owns: (uuid) => uuid === own.uuid,
});
const shown = (game, place, sheet) => JSON.stringify(game.panels(place, sheet));

describe("`knives`", () => {
  test("the DM sees everyone's in one view, with who has fewer than two; another player sees none", () => {
    const ann = actor({ "house.knives": [{ text: "Her brother" }, { text: "Deep water" }] });
    const bob = actor({ "house.knives": [{ text: "His oath" }, { text: "" }] });
    const game = new Game(only({ knives: true }), ann, bob);
    expect(game.panels("window:people").map(({ lines }) => lines[0])).toMatchObject([
      { notes: ["Her brother", "Deep water"], tags: [] },
      { notes: ["His oath"], tags: [{ label: { data: { count: 1 } } }] },
    ]);
    game.sender = playerOf(bob);
    expect([game.panels("window:people"), game.panels("story", ann)]).toEqual([[], []]);
    expect(game.panels("story", bob)[0].rows.path).toBe("house.knives");
  });
});

describe("`secrets`", () => {
  test("the DM sees all three, the keeper's player only the third, and nobody else any", () => {
    const [bob, cat] = [actor(), actor()];
    const ann = actor();
    Object.assign(ann.system.house, {
      secretMajor: "MAJOR",
      secretMinor: "MINOR",
      secretShared: "THIRD",
      secretKeeper: bob.uuid,
    });
    const game = new Game(only({ secrets: true }), ann, bob, cat);
    const read = (place, sheet) => shown(game, place, sheet).match(/MAJOR|MINOR|THIRD|people\.\w*aware/g);
    expect(read("window:people")).toEqual(["MAJOR", "MINOR", "people.unaware", "THIRD"]);
    ann.system.house.secretAware = true;
    expect(read("window:people")).toContain("people.aware");
    game.sender = playerOf(bob);
    expect([read("story", bob), game.panels("story", ann)]).toEqual([["THIRD"], []]);
    game.sender = playerOf(cat);
    expect([read("story", cat), read("story", bob), read("window:people")]).toEqual([null, null, null]);
  });
});

describe("`guest-players`", () => {
  test("coins that do not go round go to the regulars", () => {
    const party = [actor(), actor(), actor({ "house.guest": true })];
    const chest = actor({ "currency.gp": 11, "currency.pp": 2, "currency.sp": 1 }, [], "npc");
    const game = new Game(only({ "guest-players": true }), ...party, chest);
    const share = () => game.run({ type: "split", actor: chest.uuid, members: party.map(({ uuid }) => uuid) });
    const purses = () =>
      [...party, chest].map(({ system: { currency } }) => [currency.pp, currency.gp, currency.sp].join());
    const done = share();
    expect(purses()).toEqual(["1,4,0", "1,4,0", "0,3,0", "0,0,1"]);
    game.undo(done);
    game.rules = only();
    share();
    expect(purses()).toEqual(["0,3,0", "0,3,0", "0,3,0", "2,2,1"]);
  });

  test("a guest cannot become a regular by taking the last seat", () => {
    const [ann, bob, cat] = [actor(), actor(), actor({ "house.guest": true })];
    const game = new Game(only({ "guest-players": true }, { "guest-players": { seats: 3 } }), ann, bob, cat);
    expect(() => game.act("set-guest", cat, { guest: false })).toThrow("guestSeat");
    game.act("set-guest", bob, { guest: true });
    game.act("set-guest", cat, { guest: false });
    expect(game.panels("party")[0].notes[0].data).toEqual({ regulars: `${ann.name}, ${cat.name}`, guests: bob.name });
  });

  test("with all three rules on, the DM has one button and one panel for each character", () => {
    const game = new Game(only({ knives: true, secrets: true, "guest-players": true }), actor(), actor());
    expect(game.panels("table")).toHaveLength(1);
    const people = game.actors.map(({ uuid }) => `person-${uuid}`);
    expect(game.panels("window:people").map(({ id }) => id)).toEqual(["seats", ...people]);
  });
});
