import { expect } from "vitest";
import { klona } from "klona/json";
import { createCard } from "../../src/core/cards/create.ts";
import { childrenOf, copyCard, family } from "../../src/core/cards/children.ts";
import { HasDependents } from "../../src/core/model/dependents.ts";
import { Refusal } from "../../src/core/base/text.ts";
import { seededRandom } from "../host/shared/random.ts";
import { registeredRules } from "../../src/core/extension/registry.ts";
import { stateOf as ruleStateOf } from "../../src/core/extension/rule-state.ts";

/** A refusal is a proper answer. Anything else that is thrown is a fault. */
export function unlessRefused(work) {
  try {
    return work() ?? true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  }
}

/** Dice by what they were rolled for, so that a second game can have the same. 1s and 20s come often. */
export class DiceLog {
  #faces = new Map();
  #random;

  constructor(seed) {
    this.#random = seededRandom(seed);
  }

  #roll(sides) {
    const luck = this.#random();
    return luck < 0.12 ? 1 : luck < 0.2 ? sides : Math.floor(this.#random() * sides) + 1;
  }

  /** For the game that rolls them. A die that is rolled a second time gets another face. */
  rolling = (sides, key) => {
    this.#faces.set(key, [...(this.#faces.get(key) ?? []), this.#roll(sides)]);
    return this.#faces.get(key).at(-1);
  };

  /** Returns a function that forgets all that has been rolled since, as a refused order's dice are no part of a game. */
  mark() {
    const faces = new Map(this.#faces);
    return () => (this.#faces = faces);
  }

  /** For a game that is to have those of the steps. It has the cards' own dice on the cards. */
  reading() {
    const read = new Map();
    return (_sides, key) => {
      read.set(key, (read.get(key) ?? -1) + 1);
      return key.startsWith("step:") ? this.#faces.get(key)?.[read.get(key)] : undefined;
    };
  }
}

const byText = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));

/** All that a game holds, and all that its cards say has happened. The order of a list of items means nothing. */
export function stateOf({ actors, world, cards }) {
  const told = ({ done }) =>
    done.flatMap(({ operation, events, focus }) => [operation.kind, ...events, focus?.dc]).toSorted(byText);
  return klona({
    actors: actors.map((one) => ({
      ...one,
      items: Object.fromEntries(one.items.map(({ id, name, system }) => [id, { name, system }])),
    })),
    // A field that was set and taken back is stored as null, and reads as one that was never set.
    world: { ...world, ruleState: registeredRules().map(({ rule }) => ruleStateOf(rule, world)) },
    cards: cards.map(({ facts }) => family(facts).map(told)),
  });
}

const isUndone = (game, step) =>
  step !== undefined &&
  [...game.journals.values()].some(({ entries }) => entries.some(({ id, undone }) => id === step.id && undone));

/** Gives a card the figures that its roll has in this game. Its dice and the choices and rulings on it stay. */
function rollAfresh(game, card) {
  const find = ({ uuid }) => game.actors.find((one) => one.uuid === uuid);
  const raysOf = (one) => childrenOf(one, "ray").map((ray) => ray.card);
  const aims = [card, ...raysOf(card)].flatMap(({ targets }) => targets.map((target) => ({ actor: find(target) })));
  const situation = { id: card.id, now: game.view().now, aims, game: game.view() };
  const fresh = unlessRefused(() => createCard(find(card.actor), card.request, situation, game.rules));
  for (const [index, { test, damage, save, targets }] of (fresh ? [fresh, ...raysOf(fresh)] : []).entries()) {
    const own = [card, ...raysOf(card)][index];
    Object.assign(own, { test, damage, save });
    own.targets = own.targets.map(({ verdict, amount }, at) => ({ ...targets[at], verdict, amount }));
  }
}

/** A card with its dice and all the rulings on it, as it would be posted `later` seconds after it was. */
function asPosted(game, facts, later) {
  const card = copyCard(facts);
  for (const one of family(card)) {
    one.done = [];
    for (const target of one.targets) delete target.applied;
    for (const { state } of one.effects ?? []) if (state.ends.time !== undefined) state.ends.time += later;
  }
  if (!card.void) rollAfresh(game, card);
  return card;
}

/**
 * A game that is played and corrected. `check` plays the corrected history in a second game from the start, with no
 * correction in it, and expects the same of both.
 */
export class Corrected {
  /** What has been done: each is a function of the game, with the command's result or the card that came of it. */
  moves = [];
  #newGame;

  constructor(newGame, seed) {
    this.#newGame = newGame;
    this.game = newGame();
    this.dice = new DiceLog(seed);
  }

  /** A move that is refused is no part of the history. One that gives a card is repeated by posting that card. */
  play(make, then) {
    const { game } = this;
    const [serial, time, cards] = [
      (game.serial = 100 * (this.moves.length + 1)),
      game.view().now.time,
      game.cards.length,
    ];
    const result = unlessRefused(() => make(game, this.dice.rolling));
    if (!result) return void game.cards.splice(cards);
    if (result.facts) unlessRefused(() => then?.(result, this.dice.rolling));
    this.moves.push({ make, serial, time, result });
  }

  /** Returns whether later changes had to go with it. The first try, without leave to take those, must change nothing. */
  correct(correction) {
    const [before, forgetDice] = [stateOf(this.game), this.dice.mark()];
    this.game.serial = 1_000_000 + this.game.serial;
    try {
      unlessRefused(() => correction({ later: false, faces: this.dice.rolling }));
      return false;
    } catch (error) {
      if (!(error instanceof HasDependents)) throw error;
      expect(stateOf(this.game)).toEqual(before);
      forgetDice();
      correction({ later: true, faces: this.dice.rolling });
      return true;
    }
  }

  check() {
    const second = this.#newGame();
    const dice = this.dice.reading();
    for (const { make, serial, time, result } of this.moves) {
      second.serial = serial;
      if (!result.facts) {
        if (!isUndone(this.game, result.step)) make(second, dice);
        continue;
      }
      const card = second.post(asPosted(second, result.facts, second.view().now.time - time)).press("settle", dice);
      const rows = (facts) => facts.targets.flatMap(({ uuid, applied }) => (applied ? uuid : []));
      const only = [result.facts, ...(result.facts.children ?? []).map((child) => child.card)].flatMap(rows);
      if (only.length) card.press("deal", dice, { only });
    }
    expect(stateOf(this.game)).toEqual(stateOf(second));
  }
}
