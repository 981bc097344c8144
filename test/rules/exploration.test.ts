import { describe, expect, test } from "vitest";
import { basicsOf } from "../../src/core/cards/basic-actions.ts";
import { player, press, promptsFor, reading, said } from "../support/exploring.ts";
import { actor, fighter, foe, item, trait } from "../support/figures.ts";
import { effectsOn, Game, only } from "../support/game.ts";
import { constantsOf, emit } from "../../src/core/extension/events.ts";

const check = (skill, more = {}) => ({ kind: "check", skill, ...more });
const ruleOf = (game, id) => game.rules.find((rule) => rule.id === id);

const heldBack = (game, request, actors) =>
  emit(game.rules, "request", { game: reading(game), request, actors }).heldBack;

describe("`scent`", () => {
  /** The book's thief, who rolls 21 to hide, and its guard dog of passive Perception 12 with keen smell. */
  function sneak(scent = "plain", feet = 20, nose = [trait("advantage", "", "prc", "smell")]) {
    const [thief, dog] = [actor({ "abilities.dex.value": 16 }), foe(12, { "abilities.wis.value": 14 }, nose)];
    const game = new Game(only({ scent: true }), thief, dog);
    game.foes = [{ uuid: dog.uuid, name: "Dog", feet }];
    game.act("set-scent", thief, { scent });
    const card = game.use(thief, "hide", [18]).press("success");
    return { game, thief, prompts: promptsFor(game, card) };
  }

  test("the guard dog smells the thief, 17 over 15, and its 19 does not find them", () => {
    const { game, thief, prompts } = sneak();
    expect(prompts[0].label.data).toMatchObject({ nose: 17, scent: 15 });
    const card = press(game, prompts[0].buttons[0], [17, 3]);
    expect([card.outcome.test.total, said(card), effectsOn(thief).length]).toEqual([19, ["scent.unfound"], 1]);
  });

  test("a tie does not find them, 22 does, and so may the DM's word", () => {
    const { game, thief, prompts } = sneak();
    expect(said(press(game, prompts[0].buttons[0], [19, 3]))).toEqual(["scent.unfound"]);
    const card = press(game, prompts[0].buttons[0], [20, 3]);
    expect(effectsOn(thief)).toEqual([]);
    card.press("undo");
    expect(effectsOn(thief)).toHaveLength(1);
    press(game, prompts[0].buttons[1]);
    expect(effectsOn(thief)).toEqual([]);
  });

  test("masked is 20 and reeking 10, and close is 30 feet", () => {
    const smelled = (...given) => sneak(...given).prompts.length;
    expect([smelled("masked"), smelled("plain", 30), smelled("plain", 35)]).toEqual([0, 1, 0]);
    expect([smelled("plain", 20, []), smelled("reeking", 20, [])]).toEqual([0, 1]);
  });
});

describe("`proficient-help`", () => {
  function helped(bonus = 2) {
    const tools = item("tool", { identifier: "smiths-tools" });
    const helper = actor({ "skills.ath.value": 1, "skills.arc.value": 0.5, tools: [{ id: "smiths-tools", value: 1 }] });
    const ally = actor({}, [tools]);
    const game = new Game(only({ "proficient-help": true }), helper, ally);
    const [{ buttons }] = promptsFor(game, game.use(helper, "assist", [], { targets: [ally] }));
    press(game, buttons[bonus - 1]);
    return { game, helper, ally, buttons, total: (request) => game.roll(ally, request, [10]).outcome.test.total };
  }

  test("the DM grants +1 to +3 for one check that the helper is proficient in, and no advantage", () => {
    const { buttons, total } = helped();
    expect(buttons.map(({ label }) => label)).toEqual(["+1", "+2", "+3"]);
    expect(["arc", "ste", "ath", "ath"].map((skill) => total(check(skill)))).toEqual([10, 10, 12, 10]);
  });

  test("it helps with a tool, once", () => {
    const { total } = helped(3);
    const forge = { kind: "check", tool: "smiths-tools" };
    expect([total(forge), total(forge), total(check("ath"))]).toEqual([13, 10, 10]);
  });

  test("help does not add up, and runs out", () => {
    const { game, buttons, total } = helped(3);
    press(game, buttons[0]);
    expect(total(check("ath"))).toBe(11);
    press(game, buttons[0]);
    game.wait(600);
    expect(total(check("ath"))).toBe(10);
  });

  test("it takes an ally and some proficiency, and the plain Help is left for attacks", () => {
    const [novice, ally, target] = [actor(), fighter(), foe(30)];
    const game = new Game(only({ "proficient-help": true }), novice, ally, target);
    expect(() => game.use(novice, "assist", [])).toThrow("assistWhom");
    expect(() => game.use(novice, "assist", [], { targets: [ally] })).toThrow("noProficiency");
    game.use(novice, "help", [], { targets: [ally] }).press("apply");
    expect(game.roll(ally, check("ath"), [10]).outcome.test.mode).toBe("normal");
    expect(game.attack(ally, target, [2, 3]).outcome.test.mode).toBe("advantage");
    game.rules = only();
    expect(basicsOf(novice).map(({ id }) => id)).not.toContain("basic-assist");
  });
});

describe("`proficiency-gate`", () => {
  const hard = check("arc", { choices: ["difficult"] });

  test("a difficult check is for the proficient, Jack of All Trades is not enough, and the DM can waive it", () => {
    const [sage, bard] = [actor({ "skills.arc.value": 1 }), actor({ "skills.arc.value": 0.5 })];
    const game = new Game(only({ "proficiency-gate": true }), sage, bard);
    const held = heldBack(game, hard, [sage, bard]);
    expect(held.actors).toEqual([bard]);
    expect(() => game.roll(bard, hard, [])).toThrow("tooDifficult");
    const total = (who, request) => game.roll(who, request, [10]).outcome.test.total;
    const waived = { ...hard, choices: [...hard.choices, held.choice] };
    expect([total(sage, hard), total(bard, check("arc")), total(bard, waived)]).toEqual([12, 11, 11]);
    game.rules = only();
    expect(total(bard, hard)).toBe(11);
  });
});

describe("`tiered-checks`", () => {
  function graded(face, request) {
    const roller = actor();
    const game = new Game(only({ "tiered-checks": true }), roller);
    const { outcome } = game.roll(roller, request, [face]);
    return [outcome.success, outcome.remarks[0]?.data.grade.split(".").at(-1)];
  }

  test.each([
    [5, false, "poor"],
    [6, false, "near"],
    [9, false, "near"],
    [10, true, "met"],
    [14, true, "met"],
    [15, true, "good"],
    [19, true, "good"],
    [20, true, "great"],
  ])("%i against DC 10", (face, ...result) => {
    expect(graded(face, check("his", { dc: 10 }))).toEqual(result);
  });

  test("a natural 1 counts by its total, and saves have no grade", () => {
    expect(graded(1, check("his", { dc: 10, bonus: "9" }))).toEqual([true, "met"]);
    expect(graded(20, { kind: "save", ability: "wis", dc: 10 })).toEqual([true, undefined]);
  });
});

describe("`pack-charges`", () => {
  function packed(quantity = 1) {
    const packContents = [
      { name: "Torch", count: 10 },
      { name: "Crowbar", count: 1 },
    ];
    const pack = { ...item("gear", { weight: 20, quantity, "house.packContents": packContents }), name: "Pack" };
    const owner = actor({}, [pack]);
    const game = new Game(only({ "pack-charges": true }), owner);
    const { system } = item("gear", { weight: 1 });
    game.entries["items/Torch"] = { name: "Torch", img: "", type: "gear", system };
    return {
      game,
      owner,
      pull: (args) => game.act("pack-pull", owner, { pack: pack.id, ...args }),
      carried: () => owner.items.map(({ name, system: own }) => `${own.quantity} ${name}`),
      left: () => game.panels("inventory", owner)[0].lines.map(({ tags }) => tags[0].label.data.left),
    };
  }

  test("usual contents come at once for one of five charges, with their weight", () => {
    const { game, owner, pull, carried, left } = packed();
    game.sender = player(owner);
    const done = pull({ usual: "Torch" });
    expect([carried(), left(), owner.items[0].system.weight]).toEqual([["1 Pack", "10 Torch"], [4], 10]);
    game.undo(done);
    expect([carried(), left(), owner.items[0].system.weight]).toEqual([["1 Pack"], [5], 20]);
  });

  test("anything else asks the DM, and a refusal costs nothing", () => {
    const { game, owner, pull, carried, left } = packed();
    const wish = (thing, answer) => {
      game.sender = player(owner);
      pull({ wish: thing });
      expect(game.panels("screen")).toEqual([]);
      game.sender = game.users[0];
      press(game, game.panels("screen")[0].lines[0].buttons[answer]);
    };
    wish("A ladder", 1);
    expect([carried(), left()]).toEqual([["1 Pack"], [5]]);
    wish("Chalk", 0);
    expect([carried(), left(), game.panels("screen")]).toEqual([["1 Pack", "1 Chalk"], [4], []]);
  });

  test("a pack stored with no list takes the compendium's", () => {
    const { game, owner, pull, carried } = packed();
    const [pack] = owner.items;
    game.entries["items/Priest's Pack"] = structuredClone(pack);
    pack.name = "Priest's Pack";
    pack.system.house.packContents = [];
    game.sender = player(owner);
    pull({ wish: "torch" });
    expect([carried(), pack.system.house.packContents.length]).toEqual([["1 Priest's Pack", "10 Torch"], 1]);
  });

  test("a sixth pull is refused, and of two packs one is opened", () => {
    const { pull, left } = packed(2);
    expect(() => pull({})).toThrow("pullWhat");
    for (const wish of "abcde") pull({ wish });
    expect(() => pull({ usual: "Torch" })).toThrow("packEmpty");
    expect(left()).toEqual([0, 5]);
  });
});

describe("`agency`", () => {
  test.each([
    [false, "notify"],
    [true, "pause"],
  ])("a player's button tells the DM, with pause %s", (pause, urgency) => {
    const hero = actor();
    const game = new Game(only({ agency: true }, { agency: { pause } }), hero);
    game.sender = player(hero);
    const { title } = game.act(constantsOf(game.rules).interruptCommand).draft.announcement;
    expect(ruleOf(game, "agency").prompts({ title })).toMatchObject([{ label: { data: { name: "Ann" } }, urgency }]);
  });
});

describe("`travel`", () => {
  function journey() {
    const party = [actor(), actor(), actor()];
    const game = new Game(only({ travel: true }), ...party);
    const waiting = (skill) => heldBack(game, check(skill), game.actors)?.actors.map((one) => party.indexOf(one));
    return { game, party, waiting };
  }

  test("each role's holder is asked first in their field", () => {
    const { game, party, waiting } = journey();
    const [a, b, c] = party.map(({ uuid }) => uuid);
    expect(waiting("sur")).toBeUndefined();
    game.act("travel-roles", undefined, { navigator: a, scout: b, protector: c, specialist: a, specialty: "med" });
    expect(["sur", "prc", "arc", "med", "nat"].map(waiting)).toEqual([[1, 2], [0, 2], [0, 1], [1, 2], undefined]);
  });

  test("with a holder dead or deleted everyone is asked, and the sheet says why", () => {
    const { game, party, waiting } = journey();
    game.act("travel-roles", undefined, { navigator: party[0].uuid, scout: party[2].uuid });
    party[0].statuses.dead = true;
    game.actors.pop();
    const [, roles] = game.panels("party");
    expect([waiting("sur"), waiting("prc"), roles.notes.length]).toEqual([undefined, undefined, 2]);
    press(game, roles.buttons[0]);
    expect(game.world.house.travelRoles).toEqual([]);
  });

  test("the party's players set the marching order, and nobody else", () => {
    const { game, party } = journey();
    const lines = () => game.panels("party")[0].lines;
    game.sender = player(party[0]);
    press(game, lines()[2].buttons[0]);
    expect(lines().map(({ id }) => id)).toEqual([0, 2, 1].map((index) => party[index].uuid));
    game.sender = player(actor());
    expect(() => game.act("march", undefined, { member: party[0].uuid, by: 1 })).toThrow("dmOnly");
  });
});
