import fc from "fast-check";
import { expect, test } from "vitest";
import { klona } from "klona/json";
import { owedRolls } from "../../src/core/cards/owed.ts";
import { ruleIds, valuesOf } from "../../src/rules/selection.ts";
import { only } from "../support/game.ts";
import { Corrected } from "../support/oracle.ts";
import { Campaign } from "../support/projects.ts";
import { hero, monster, take } from "./shelf.ts";
import { runs } from "../support/runs.ts";

// `npm run soak` plays many more, from another seed each time.
const RUNS =
  process.env.npm_lifecycle_event === "soak" ? { numRuns: 1000, endOnFailure: true } : { numRuns: runs(60), seed: 15 };

const spell = (name) => take(name, { mode: "known" });
const SPELLS = ["Bless", "Hold Person", "Fireball", "Cure Wounds", "Magic Missile", "Aid", "Mage Armor", "False Life"];
const GOODS = ["Potion of Healing", "Dagger", "Backpack", "Torch"];

function cast() {
  const all = [
    hero({ Cleric: 5 }, "Mace", "Potion of Healing", "Torch", ...SPELLS.map(spell)),
    hero({ Wizard: 5 }, "Dagger", "Backpack", ...SPELLS.map(spell)),
    hero({ Fighter: 5 }, "Longsword", "Potion of Healing"),
    monster("Priest"),
    monster("Zombie"),
    monster("Troll"),
  ];
  for (const one of all.slice(0, 3)) {
    Object.assign(one.system.attributes.hp, { value: 18, max: 24 });
    one.system.currency.gp = 400;
  }
  all[3].items.push(
    ...["Bless", "Hold Person"].map(spell).map((item) => ({ ...item, uuid: `${all[3].uuid}.Item.${item.id}` })),
  );
  return all;
}
const CAST = cast();

const command = (make) => (given) => (game, dice) =>
  game.run(make({ ...given, game, actor: game.actors[given.who].uuid }), dice);
const rule = (id, args = () => ({})) =>
  command((given) => ({ type: "rule", id, actor: given.actor, args: args(given) }));
const rolling = (request) => (given) => (game, dice) => game.roll(game.actors[given.who], request(given, game), dice);
const using =
  (name, count = 1) =>
  (given) =>
  (game, dice) => {
    const targets = Array.from({ length: count }, (_, index) => game.actors[(given.whom + index) % CAST.length]);
    const user = game.actors[given.who];
    const weapon = user.items.find(({ system }) => system.actions.some(({ kind }) => kind === "attack"))?.name;
    const choices = given.amount % 4 ? [] : ["adversity"];
    return game.use(user, name ?? weapon, dice, { targets, choices });
  };
const latestProject = ({ game, who }) => ({ id: game.actors[who].system.house.projects.at(-1)?.id ?? "" });

/** Each has its weight, and makes a move out of who, whom and an amount. */
const MOVES = {
  attack: [10, using()],
  ...Object.fromEntries(
    SPELLS.map((name) => [name, [2, using(name, ["Fireball", "Bless", "Aid"].includes(name) ? 3 : 1)]]),
  ),
  potion: [1, using("Potion of Healing")],
  grapple: [1, using("grapple")],
  deathSave: [3, rolling(() => ({ kind: "death" }))],
  hitDie: [1, rolling(() => ({ kind: "hitDie" }))],
  stressSave: [2, rolling(() => ({ kind: "save", ability: "wis", dc: 14, choices: ["stress-save"] }))],
  owed: [5, rolling(({ who }, game) => owedRolls(game.actors[who])[0]?.request ?? { kind: "luck" })],
  damage: [
    6,
    command(({ actor, amount }) => ({
      type: "damage",
      actor,
      parts: [{ amount, type: amount % 3 ? "slashing" : "fire" }],
    })),
  ],
  healing: [3, command(({ actor, amount }) => ({ type: "healing", actor, amount }))],
  temporary: [1, command(({ actor, amount }) => ({ type: "temporary", actor, amount }))],
  stabilize: [1, command(({ actor }) => ({ type: "stabilize", actor }))],
  exhaustion: [1, command(({ actor }) => ({ type: "exhaustion", actor, amount: 2 }))],
  stress: [2, command(({ actor }) => ({ type: "counter", actor, counter: "stress", by: 1 }))],
  coin: [1, command(({ actor, amount }) => ({ type: "coin", actor, coin: "gp", amount: 20 * (8 - amount) }))],
  callIn: [2, rule("call-in")],
  relax: [1, rule("relax")],
  poolAdd: [3, command(() => ({ type: "rule", id: "pool-add" }))],
  poolRoll: [1, command(() => ({ type: "rule", id: "pool-roll" }))],
  rest: [
    2,
    command(({ actor, amount }) => ({ type: "rest", actors: [actor], kind: ["short", "long", "full"][amount % 3] })),
  ],
  partyRest: [
    1,
    command(({ amount }) => ({
      type: "rest",
      actors: CAST.slice(0, 3).map(({ uuid }) => uuid),
      kind: amount % 2 ? "short" : "long",
    })),
  ],
  weeks: [3, command(({ amount }) => ({ type: "rule", id: "weeks-pass", args: { weeks: 1 + (amount % 5) } }))],
  projectRoll: [
    3,
    rolling((given, game) => ({
      kind: "check",
      ability: "int",
      consequence: { id: "project-roll", args: latestProject({ ...given, game }) },
    })),
  ],
  turn: [
    8,
    ({ who }) =>
      (game, dice) =>
        void game.turnOf(game.actors[who], dice),
  ],
  wait: [
    1,
    ({ amount }) =>
      (game) =>
        game.wait(amount * 200),
  ],
};

/** What is handed over, and which project is approved, is settled as the move is first made. */
function playMove(played, { move, ...given }) {
  const { game } = played;
  const [giver, to] = [given.who, given.whom].map((index) => game.actors[index % 3]);
  if (move === "give") {
    const goods = giver.items.filter(({ name }) => GOODS.includes(name));
    const item = goods[given.amount % goods.length]?.uuid;
    return item && played.play((one) => one.run({ type: "give", item, to: to.uuid }));
  }
  if (move === "project") {
    const args = [
      { kind: "research", focus: "Old maps" },
      { kind: "training", what: "language", focus: "Elvish" },
      { dropped: "items/Dagger" },
    ];
    played.play((one) => one.act("project-plan", giver, args[given.amount % 3]));
    const { id } = latestProject({ game, who: given.who % 3 });
    return played.play((one) => one.act("project-approve", giver, { id, waived: true }));
  }
  played.play(MOVES[move][1](given), (card, dice) => {
    if (card.offers.includes("keep"))
      card.press(card.offers.includes("push") && given.amount % 2 ? "push" : "keep", dice);
    if (card.buttons.includes("apply")) card.press("apply", dice);
    for (let round = 0; round < 2 && given.amount % 5; round++) card.press("everyone", dice);
  });
}

function correctionOf(game, { result }, { how, amount }) {
  if (!result.facts) return result.step && (({ later, faces }) => game.undo(result, { later, faces }));
  const { targets, test: d20, children = [], void: gone } = result.facts;
  const target = targets[amount % targets.length]?.uuid;
  const hasRows = targets.length > 0 || children.some(({ key }) => key.startsWith("ray:"));
  const verdict = (id) => [["verdict", { target, verdict: id }], ...(id === "miss" ? [] : [["deal"]])];
  const presses = [
    [[result.buttons.includes("refund") ? "refund" : "undo"]],
    ...(hasRows ? [[["undo", { target }]]] : []),
    ...(target && result.facts.damage ? [[["amount", { target, amount }]]] : []),
    ...(target && d20?.kind === "attack" ? ["miss", "hit", "critical"].map(verdict) : []),
    ...(d20 && !hasRows && d20.kind !== "luck" ? [[[result.outcome.success ? "failure" : "success"]]] : []),
  ];
  if (gone) return undefined;
  return ({ later, faces }) => {
    for (const [id, details] of presses[how % presses.length]) result.press(id, faces, { ...details, later });
  };
}

const int = (min, max) => fc.integer({ min, max });
const anyRules = fc.record(Object.fromEntries(ruleIds().map((id) => [id, fc.constantFrom(...valuesOf(id))])));
const weighted = [...Object.entries(MOVES).map(([name, [weight]]) => [name, weight]), ["give", 4], ["project", 3]];
const anyMove = fc.record({
  move: fc.oneof(...weighted.map(([name, weight]) => ({ arbitrary: fc.constant(name), weight }))),
  who: fc.constantFrom(0, 0, 0, 1, 1, 1, 2, 3, 3, 4, 5),
  whom: fc.constantFrom(0, 0, 1, 1, 2, 3, 3, 4, 5),
  amount: int(1, 24),
});
/** Play goes on between corrections. */
const anyRound = fc.record({
  moves: fc.array(anyMove, { maxLength: 16, size: "max" }),
  corrections: fc.array(fc.record({ which: fc.nat(), how: fc.nat(), amount: int(0, 30) }), {
    minLength: 1,
    maxLength: 3,
  }),
});

test("a corrected game is the game that played the corrected history from the start", { timeout: 3_600_000 }, () => {
  const counts = { corrections: 0, withDependents: 0 };
  const holds = (values, rounds, seed) => {
    const newGame = () => {
      const game = new Campaign(only(values), ...klona(CAST));
      game.shelve({ ...take("Dagger"), uuid: "" });
      game.tables["tables/Fumbles"] = { name: "Fumbles", formula: "1d100", rows: [] };
      return game;
    };
    const played = new Corrected(newGame, seed);
    for (const { moves, corrections } of rounds) {
      for (const move of moves) playMove(played, move);
      for (const { which, ...choice } of played.moves.length ? corrections : []) {
        const correction = correctionOf(played.game, played.moves[which % played.moves.length], choice);
        if (!correction) continue;
        counts.corrections += 1;
        counts.withDependents += Number(played.correct(correction));
        played.check();
      }
    }
  };
  fc.assert(fc.property(anyRules, fc.array(anyRound, { minLength: 2, maxLength: 4 }), fc.nat(), holds), RUNS);
  expect(counts.corrections).toBeGreaterThan(RUNS.numRuns);
  expect(counts.withDependents).toBeGreaterThan(0);
});
