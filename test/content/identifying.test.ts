import { describe, expect, test } from "vitest";
import { buttonsOf } from "../../src/core/cards/buttons.ts";
import { bonusesOf } from "../../src/core/creature/bonuses.ts";
import { findStack } from "../../src/core/items/items.ts";
import { sumOf } from "../../src/core/base/numbers.ts";
import { isVeiled, seen, unveiled } from "../../src/core/extension/disguise.ts";
import { textOf } from "../../src/rules/treasure/complexities.ts";
import { action, actor, foe, weapon } from "../support/figures.ts";
import { effectsOn, hp, only } from "../support/game.ts";
import { readItems } from "./packs.ts";
import { hero, take } from "./shelf.ts";
import { PLAYER, profession, say, told, VeiledGame } from "./veiling.ts";

const magic = (await readItems("items")).filter(({ system }) => system.magical);
const rows = (item) => item.system.house.complexities;
const QUIET = { "identify-items": { fires: 0 }, "identify-potions": { sideEffect: 0 } };

/** The rulebook's hammer: +1, lightning damage, and Call Lightning. */
function hammer() {
  const call = action(["3d10 lightning"], {
    id: "call",
    name: "Call Lightning",
    kind: "damage",
    spell: true,
    level: 3,
  });
  const actions = [action(["1d8 bludgeoning", "1d6 lightning"]), call];
  return {
    ...weapon([], { actions, magical: true, magicalBonus: 1, rarity: "rare", "price.value": 4321 }),
    name: "Hammer",
  };
}

function withHammer(things = [], options = QUIET, ...others) {
  const ann = actor({}, [hammer(), ...things]);
  const game = new VeiledGame([ann, ...others], options);
  game.entries["spells/Call Lightning"] = take("Call Lightning");
  game.on("veil-item", ann, "Hammer");
  return { ann, game, now: () => game.find(ann, "Hammer") };
}

describe("`identify-items`", () => {
  test("the rulebook's hammer: a 12 at disadvantage finds the +1 and the lightning, and not Call Lightning", () => {
    const { ann, game, now } = withHammer();
    expect(now()).toMatchObject({ name: "Unidentified weapon", system: { magicalBonus: 0, price: { value: 0 } } });
    expect(told(game.examine(ann, "Hammer", "arc", [19, 12]))).toEqual([
      "A +1 magic bonus",
      "Its blows deal 1d6 lightning",
    ]);
    expect(now().name).toBe("Unidentified weapon");
    expect(now().system.magicalBonus).toBe(1);
    expect(now().system.actions.map(({ parts }) => parts.length)).toEqual([2]);
  });

  test.each([
    ["common", 0],
    ["uncommon", 5],
    ["rare", 10],
    ["veryRare", 15],
    ["legendary", 20],
    ["artifact", 25],
  ])("the DC for the rarity %s starts from %i", (rarity, base) => {
    const ann = actor({}, [weapon(undefined, { rarity, magicalBonus: 2 })]);
    new VeiledGame([ann]).on("veil-item", ann, "weapon");
    expect(rows(ann.items[0]).map(({ dc }) => dc)).toEqual([base + 2]);
  });

  test("the right smith adds proficiency and rolls one die; the wrong one has disadvantage", () => {
    const smith = withHammer([profession("weaponsmith")]);
    expect(told(smith.game.examine(smith.ann, "Hammer", "arc", [11]))[0]).toBe("Unidentified weapon is Hammer.");
    expect(smith.now()).toMatchObject({ name: "Hammer", system: { price: { value: 4321 } } });
    const other = withHammer([profession("armorsmith")]);
    expect(told(other.game.examine(other.ann, "Hammer", "arc", [20, 10]))).toEqual(["Nothing new is learned."]);
  });

  test("a skill finds only the complexities that name it", () => {
    const { ann, game } = withHammer();
    expect(told(game.examine(ann, "Hammer", "his", [20, 20]))).toEqual(["A +1 magic bonus"]);
  });

  test("one try for each character, item and day", () => {
    const { ann, game } = withHammer();
    const attempt = () => game.examine(ann, "Hammer", "arc", [2, 2]);
    attempt();
    expect(attempt).toThrow("examinedToday");
    game.wait(86_399);
    game.rest("short", [ann]);
    expect(attempt).toThrow("examinedToday");
    game.wait(1);
    attempt();
    game.rest("long", [ann]);
    attempt();
    game.on("allow-examining", ann, "Hammer");
    expect(told(attempt())).toEqual(["Nothing new is learned."]);
  });

  test("an unknown +1 adds nothing, a known one does, and two covers alike do not hide each other's bonus", () => {
    const worn = { equipped: true, attuned: true };
    const ann = hero({}, "Longsword +1", take("Ring of Protection", worn), take("Ring of Fire Resistance", worn));
    const orc = foe(10);
    const game = new VeiledGame([ann, orc], QUIET);
    for (const { name } of ann.items) game.on("veil-item", ann, name);
    const blow = () => game.attack(ann, orc, [10, 4]);
    expect([sumOf(blow().facts.test.modifiers).total, blow().row.amount]).toEqual([5, 7]);
    expect(bonusesOf(ann, "ac")).toEqual([]);
    game.on("reveal-item", ann, "Longsword +1");
    expect(blow().row.amount).toBe(8);
    for (const ring of ["Ring of Protection", "Ring of Fire Resistance"]) {
      game.on("add-complexity", ann, ring, { label: "Whispers" });
      for (const { id, kind } of rows(game.find(ann, ring)))
        if (kind !== "own") game.on("reveal-item", ann, ring, { id });
    }
    expect(["ac", "resistance"].map((kind) => bonusesOf(ann, kind)[0].name)).toEqual([
      "Unidentified ring",
      "Unidentified ring",
    ]);
  });

  test("on a 1 in 10 an unknown complexity fires, perhaps at a friend, and only the DM is told", () => {
    const [bob, orc] = [actor(), foe(10)];
    const { ann, game, now } = withHammer([], {}, bob, orc);
    const swing = (...settle) => game.roll(ann, { kind: "use", item: now().id }, [10, 4], { targets: [orc], settle });
    expect(swing(2).draft.asides).toEqual([]);
    const card = swing(1, 3, 2);
    expect(card.draft.asides.map(say)).toEqual([
      `${ann.name}'s Hammer fires by itself. If it needs a target, chance picks ${bob.name}.`,
      "Power: Call Lightning",
    ]);
    expect(told(card)).toEqual([]);
    expect(rows(now()).map(({ stirred }) => stirred)).toEqual([false, false, true]);
  });

  test("Detect Magic gives the school, Identify the count, and Commune is a question for the DM", () => {
    const spells = ["Detect Magic", "Identify", "Commune"].map((name) => take(name, { mode: "innate" }));
    const { ann, game } = withHammer(spells);
    expect(told(game.use(ann, "Detect Magic", []))).toContain("Unidentified weapon: Conjuration.");
    expect(told(game.use(ann, "Identify", []))).toEqual(["Unidentified weapon has 3 complexities."]);
    game.sender = PLAYER;
    const [line] = game.panels("inventory", ann)[0].lines;
    expect(line.tags.map(({ label }) => say(label))).toEqual(["Conjuration", "0 of 3 known"]);
    const { roll } = line.buttons.find(({ label }) => label === "Commune");
    const consequence = { ...roll.consequence, args: { ...roll.consequence.args, question: "Is it cursed?" } };
    expect(game.roll(ann, { ...roll, consequence }, []).draft.asides.map(say)).toEqual([
      `${ann.name} asks about Unidentified weapon: Is it cursed?`,
      "Unidentified weapon is Hammer.",
      "Answer yes or no.",
    ]);
  });

  test("the DM edits, adds and removes complexities, and each step is undone", () => {
    const { ann, game, now } = withHammer();
    const before = structuredClone(rows(now()));
    const steps = [
      game.on("edit-complexity", ann, "Hammer", { id: before[0].id, dc: 30, skills: ["rel"] }),
      game.on("add-complexity", ann, "Hammer", { label: "A dwarf's ghost", dc: 5 }),
      game.on("edit-veil", ann, "Hammer", { coverName: "Giant's hammer" }),
    ];
    expect(steps.every(({ draft }) => draft.secret)).toBe(true);
    expect(now().name).toBe("Giant's hammer");
    expect(rows(now()).map(({ dc }) => dc)).toEqual([30, 12, 13, 5]);
    for (const step of steps.toReversed()) game.undo(step);
    expect(rows(now())).toEqual(before);
    game.on("remove-complexity", ann, "Hammer", { id: before[2].id });
    expect(rows(now())).toHaveLength(2);
    expect(() => game.on("add-complexity", ann, "Hammer", { label: " " })).toThrow("blankComplexity");
    expect(() => game.on("edit-complexity", ann, "Hammer", { id: before[0].id, dc: -1 })).toThrow("dc");
  });

  test("switched off, the true item is shown and used, and switched on it is veiled as before", () => {
    const { game, now } = withHammer();
    const { rules } = game;
    game.rules = only();
    game.look();
    expect(now()).toMatchObject({ name: "Hammer", system: { magicalBonus: 1, actions: hammer().system.actions } });
    game.rules = rules;
    game.look();
    expect(now().name).toBe("Unidentified weapon");
  });

  test("different things under one cover do not stack", () => {
    const ann = hero({}, "Ring of Water Walking", "Ring of Mind Shielding", {
      ...take("Ring of Water Walking"),
      id: "twin",
    });
    const game = new VeiledGame([ann]);
    for (const { uuid } of ann.items) game.act("veil-item", ann, { item: uuid });
    expect(findStack(ann.items[0], "", ann.items.slice(0, 2))).toBeUndefined();
    expect(findStack(ann.items[0], "", ann.items)).toBe(ann.items[2]);
  });

  test("every magic item of the SRD is handed out with complexities, shows nothing of itself, and loses nothing", () => {
    expect(magic.length).toBeGreaterThan(400);
    for (const entry of magic) {
      const ann = actor();
      const game = new VeiledGame([ann], QUIET);
      game.entries.it = entry;
      game.act("hand-out-veiled", ann, { dropped: "it" });
      const [item] = ann.items;
      const { veiled: _truth, house, ...system } = item.system;
      expect(isVeiled(item), entry.name).toBe(true);
      expect(JSON.stringify([item.name, system]), entry.name).not.toContain(entry.name);
      expect(system, entry.name).toMatchObject({ description: "", rarity: "", bonuses: [], uses: { max: 0 } });
      for (const { parts, effects, spell } of system.actions)
        expect([parts.length <= 1, effects, spell], entry.name).toEqual([true, [], false]);
      expect(
        house.complexities.map((row) => say(textOf(row, item))),
        entry.name,
      ).not.toContain("");
      expect(unveiled(item).system, entry.name).toEqual({ ...entry.system, house });
      // With all but one of the DM's own known, it does all that it should.
      const known = house.complexities.map((row) => ({ ...row, known: true }));
      const nearly = unveiled(item);
      nearly.system.house = { ...house, complexities: [...known, { ...known[0], kind: "own", known: false }] };
      const ids = ({ system: { actions } }) => actions.filter(({ pay }) => pay.with !== "none").map(({ id }) => id);
      const shown = seen(nearly, game.rules, say);
      expect(
        shown.system.actions.map(({ id }) => id),
        entry.name,
      ).toEqual(expect.arrayContaining(ids(entry)));
      expect(shown.system.bonuses, entry.name).toEqual(entry.system.bonuses);
    }
  });
});

describe("`identify-potions`", () => {
  /** `faces` are the d4 for a side effect, and on a 1 the d8 for which. */
  function found(name, faces, ...things) {
    const ann = actor({ "attributes.hp.value": 5 }, [take(name, { quantity: 2 }), ...things]);
    const game = new VeiledGame([ann]);
    game.on("veil-item", ann, name, {}, faces);
    return { ann, game, now: () => game.find(ann, name) };
  }
  const HEALING = "Potion of Healing";
  const QUEASY = () => [1, 5];

  test("the DC is 15 + the spell's level + the DM's modifier, and an alchemist adds proficiency", () => {
    const name = "Potion of Speed";
    const { ann, game, now } = found(name, [2], profession("alchemist"));
    game.on("edit-veil", ann, name, { brewModifier: 2 });
    expect(told(game.examine(ann, name, "arc", [17]))).toEqual(["Nothing new is learned."]);
    game.wait(86_400);
    expect(told(game.examine(ann, name, "arc", [18]))).toEqual(["Unidentified potion is Potion of Speed."]);
    expect(now().name).toBe(name);
  });

  test("anyone else has disadvantage, and a side effect takes 3 more to find", () => {
    const { ann, game } = found(HEALING, QUEASY());
    expect(told(game.examine(ann, HEALING, "arc", [20, 18]))).toEqual(["Unidentified potion is Potion of Healing."]);
    game.wait(86_400);
    expect(told(game.examine(ann, HEALING, "nat", [20, 19]))).toEqual(["Side effect: Queasiness"]);
  });

  test("a player cannot tell a clean potion from one with a side effect, or from another potion", () => {
    const views = [found(HEALING, [2]), found(HEALING, QUEASY()), found("Potion of Poison", [3])].map(
      ({ ann, game, now }) => {
        game.sender = PLAYER;
        const { actions, weight } = now().system;
        const shown = [game.panels("inventory", ann), game.panels("item", ann, { item: now() }), actions, weight];
        return JSON.stringify(shown).replaceAll(now().uuid, "").replaceAll(now().id, "");
      },
    );
    expect(new Set(views).size).toBe(1);
  });

  test("drunk unknown, it works in full, side effect and all, and is then known; undone by the DM, it is neither", () => {
    const { ann, game, now } = found(HEALING, QUEASY());
    const card = game.use(ann, "Unidentified potion", [3, 4], { action: "drink" }).press("apply");
    expect([hp(ann), now().name, now().system.quantity]).toEqual([14, HEALING, 1]);
    expect(effectsOn(ann)).toEqual(["GRIT.veil.side.queasy"]);
    expect(told(card).filter((line) => line.includes(HEALING))).toEqual([`Unidentified potion is ${HEALING}.`]);
    expect(buttonsOf(card.outcome, game.rules).apply).toContainEqual({ id: "undo", by: "dm" });
    game.look(card.press("undo"));
    expect([hp(ann), now().name, now().system.quantity, effectsOn(ann)]).toEqual([5, "Unidentified potion", 2, []]);
  });

  test("drunk unknown as an action, a healing potion heals its maximum where that rule is on", () => {
    const { ann, game } = found(HEALING, [2]);
    game.rules = only({ "identify-potions": true, potions: "action-maximum" });
    game.use(ann, "Unidentified potion", [], { action: "drink" }).press("apply");
    expect(hp(ann)).toBe(5 + 10);
  });

  test("a taste may set the side effect off for ten minutes, gives advantage, and can be required", () => {
    const { ann, game } = found(HEALING, QUEASY(), profession("alchemist"));
    game.on("edit-veil", ann, HEALING, { mustTaste: true });
    expect(() => game.examine(ann, HEALING, "arc", [20])).toThrow("tasteFirst");
    game.undo(game.on("taste-potion", ann, HEALING, {}, [2]));
    expect(effectsOn(ann)).toEqual([]);
    game.on("taste-potion", ann, HEALING, {}, [1]);
    game.wait(599);
    expect(effectsOn(ann)).toHaveLength(1);
    game.wait(1);
    expect(effectsOn(ann)).toEqual([]);
    expect(() => game.on("taste-potion", ann, HEALING)).toThrow("nothingToLearn");
    expect(told(game.examine(ann, HEALING, "arc", [2, 14]))).toHaveLength(1);
  });

  test("only an alchemist can break a dose down, for all there is to know and the recipe", () => {
    const layman = found(HEALING, [2]);
    expect(() => layman.game.on("break-down-potion", layman.ann, HEALING)).toThrow("noAlchemist");
    const { ann, game, now } = found(HEALING, QUEASY(), profession("alchemist"));
    const done = game.on("break-down-potion", ann, HEALING);
    expect([now().system.quantity, ...rows(now()).map(({ known }) => known)]).toEqual([1, true, true]);
    expect(ann.items.at(-1).system.house).toMatchObject({ growthKind: "formula", formulaMakes: `items/${HEALING}` });
    game.undo(done);
    expect([ann.items.length, now().system.quantity, now().name]).toEqual([2, 2, "Unidentified potion"]);
  });

  test("a bought potion is clean; a doubtful seller's looks the same, and is not", () => {
    const ann = actor({}, [take(HEALING, { quantity: 2 })]);
    const game = new VeiledGame([ann]);
    game.use(ann, HEALING, [1, 1]);
    expect(effectsOn(ann)).toEqual([]);
    game.on("doubt-potion", ann, HEALING, {}, [1, 1]);
    game.sender = PLAYER;
    expect([
      ann.items[0].name,
      game.panels("inventory", ann),
      game.panels("item", ann, { item: ann.items[0] }),
    ]).toEqual([HEALING, [], []]);
    game.use(ann, HEALING, [1, 1]);
    expect(bonusesOf(ann, "speed")).toMatchObject([{ value: "10" }]);
  });
});
