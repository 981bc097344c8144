import { deleteProperty, setProperty } from "dot-prop";
import { klona } from "klona/json";
import { openAsks } from "../../src/core/cards/asks.ts";
import { buttonsOf } from "../../src/core/cards/buttons.ts";
import { copyCard } from "../../src/core/cards/children.ts";
import { createCard } from "../../src/core/cards/create.ts";
import { resolve } from "../../src/core/cards/resolve.ts";
import { rollOut } from "../../src/core/cards/roll-out.ts";
import { economyOf } from "../../src/core/combat/economy.ts";
import { effectsOn as allEffectsOn } from "../../src/core/creature/conditions.ts";
import { addDice, NeedDice } from "../../src/core/dice/dice.ts";
import { Cards } from "../../src/core/history/cards.ts";
import { conclude } from "../../src/core/history/conclude.ts";
import { History } from "../../src/core/history/history.ts";
import { asksOf, doCommand } from "../../src/core/history/orders.ts";
import { pressCard, presser } from "../../src/core/history/press.ts";
import { takeBack } from "../../src/core/history/take-back.ts";
import { distanceBetween } from "../../src/core/map/geometry.ts";
import { WORLD } from "../../src/core/model/changes.ts";
import { worldHouseFrom } from "../../src/core/model/house.ts";
import { hasExpired } from "../../src/core/time/time.ts";
import { activeRules, cardRules, withValues } from "../../src/rules/selection.ts";
import { changeState, stateOf } from "../../src/core/extension/rule-state.ts";
import { timePool } from "../../src/rules/table/time-pool.ts";
import "../../tools/load-rules.ts";

/** The SRD with these rules switched on. */
export function only(values = {}, options = {}) {
  return activeRules(withValues({ preset: "srd", values: {}, options }, values));
}

function stock(actor, id, stored) {
  const { extras: _extras, ...data } = klona(stored ?? {});
  const added = stored ? [{ ...data, id, uuid: `${actor.uuid}.Item.${id}` }] : [];
  actor.items = [...actor.items.filter((item) => item.id !== id), ...added];
}

/**
 * Core and the rules with no Foundry: actors are plain objects, changed in place by each order. Dice are given as
 * faces in the order that they are rolled, and all must be used. A function in their place rolls any die.
 */
export class Game {
  world = { house: worldHouseFrom({}), ruleState: {}, clock: 0 };
  /** Tokens and doors, as `{ uuid, data }`; and compendium items, by their reference. */
  things = [];
  entries = {};
  /** What the scene holds, as `Reader` gives it. */
  doors = [];
  foes = [];
  walls = [];
  squares = true;
  /** The feet that each creature has walked in its turn, by its uuid. */
  walked = {};
  /** Roll tables, by their reference. */
  tables = {};
  /** Who sends each command. */
  sender = { id: "dm", name: "DM", dm: true, online: true, owns: () => true };
  users = [this.sender];
  /** Stands for the real time, and rises with each order. */
  #orders = 0;
  /** The number in the next order's id. */
  serial = 0;
  now = { time: 0 };
  cards = [];
  /** By document. */
  journals = new Map();
  /** Each set of rules that has been in force. */
  #ruleSets = [];

  constructor(rules, ...actors) {
    this.rules = rules;
    this.actors = actors;
    // Not enumerable, so that a test can still clone and compare its actors.
    for (const actor of actors) Object.defineProperty(actor, "rules", { get: () => this.rules, configurable: true });
  }

  /** The dice in the time pool. */
  get poolDice() {
    return stateOf(timePool, this.world).count;
  }

  set poolDice(count) {
    changeState(timePool, this.world, { count });
  }

  #find(uuid) {
    return uuid === WORLD
      ? this.world
      : [...this.actors.flatMap((actor) => [actor, ...actor.items]), ...this.things].find(
          (found) => found.uuid === uuid,
        );
  }

  /** Puts a token at these feet. A monster is hostile. */
  place(actor, x, y, { size = 5, hidden = false, side = actor.type === "npc" ? "hostile" : "friendly" } = {}) {
    const piece = { actor: actor.uuid, name: actor.name, width: size, height: size, elevation: 0, hidden, side };
    this.things = this.things.filter(({ piece: other }) => other?.actor !== actor.uuid);
    this.things.push({ uuid: `Token.${actor.uuid.slice(6)}`, data: { at: [x, y] }, piece });
    return this;
  }

  pieceOf({ uuid }) {
    const { uuid: token, data, piece } = this.things.find((thing) => thing.piece?.actor === uuid) ?? {};
    return piece && { ...piece, token, x: data.at[0], y: data.at[1] };
  }

  at(actor) {
    const { x, y } = this.pieceOf(actor);
    return [x, y];
  }

  /** Makes an encounter of all the actors, in their order, with these initiatives. */
  encounter(...initiatives) {
    this.things.push(
      { uuid: "Combat.fight", data: { holds: [], turn: 0 } },
      ...this.actors.map(({ uuid }, index) => ({
        uuid: `Combatant.${uuid.slice(6)}`,
        data: { initiative: initiatives[index] ?? null },
      })),
    );
    return this;
  }

  get fight() {
    const { turn } = this.now;
    const combat = this.#find("Combat.fight");
    if (!turn && !combat) return undefined;
    const order = this.actors.map((actor) => ({
      id: actor.uuid.slice(6),
      uuid: `Combatant.${actor.uuid.slice(6)}`,
      actor: actor.uuid,
      name: actor.name,
      player: actor.type === "character",
      hidden: this.pieceOf(actor)?.hidden ?? false,
      hostile: actor.type === "npc",
      defeated: false,
      initiative: this.#find(`Combatant.${actor.uuid.slice(6)}`)?.data.initiative ?? null,
    }));
    const holds = combat?.data.holds.filter(({ round }) => round === turn?.round) ?? [];
    const index = order.findIndex(({ actor }) => actor === turn?.actor);
    return { id: "fight", uuid: "Combat.fight", round: turn?.round ?? 0, index, order, holds };
  }

  #feed(faces, work) {
    const next = typeof faces === "function" ? faces : () => faces.shift();
    let dice = {};
    for (;;) {
      try {
        const result = work(dice);
        if (Array.isArray(faces) && faces.length) throw new Error(`Unused dice: ${faces.join()}`);
        return result;
      } catch (error) {
        if (!(error instanceof NeedDice)) throw error;
        for (const { key, count, faces: sides } of error.needs) {
          const rolled = Array.from({ length: count }, () => next(sides, key));
          if (!rolled.every((face) => face >= 1 && face <= sides))
            throw new Error(`No face for ${error.message}`, { cause: error });
          dice = addDice(dice, key, rolled);
        }
      }
    }
  }

  #history(dice) {
    const copy = (kind) => (uuid) => (kind(this.#find(uuid) ?? {}) ? klona(this.#find(uuid)) : undefined);
    const reader = {
      actor: (uuid) => this.#find(uuid)?.items && { ...klona(this.#find(uuid)), rules: this.rules },
      thing: copy((found) => found.data),
      party: () => this.actors.filter(({ type }) => type === "character").map(({ uuid }) => uuid),
      followers: () => this.actors.filter(({ type }) => type === "npc").map(({ uuid }) => uuid),
      users: () => this.users,
      doors: () => this.doors,
      foes: () => this.foes,
      fight: () => this.fight,
      turn: () => this.now.turn,
      cards: () => this.cards.map(({ facts }) => facts),
      board: (uuid) =>
        this.pieceOf({ uuid }) && {
          squares: this.squares,
          walls: this.walls,
          pieces: this.actors.flatMap((actor) => this.pieceOf(actor) ?? []),
        },
      moved: (uuid) => this.walked[uuid],
      table: (reference) => this.tables[reference],
      extras: () => undefined,
      entry: (reference) => klona(this.entries[reference]),
      item: copy((found) => found.id),
      world: () => ({ ...klona(this.world), clock: 0 }),
      bearers: (fits) =>
        this.actors.flatMap((one) => (allEffectsOn(one).some(([, effect]) => fits(effect, one.uuid)) ? one.uuid : [])),
    };
    const { rules, now, sender } = this;
    if (!this.#ruleSets.includes(rules)) this.#ruleSets.push(rules);
    const records = {
      journal: (document) => this.journals.get(document) ?? { entries: [] },
      journaled: () => [...this.journals.keys()],
      rulesNamed: (name) => this.#ruleSets[name],
      isAway: () => false,
      isRunning: (combat) => combat === now.turn?.combat,
      isWritable: () => true,
    };
    const rulesName = String(this.#ruleSets.indexOf(rules));
    const time = now.time + this.world.clock;
    const setting = {
      rules,
      rulesName,
      dice,
      time,
      realTime: this.#orders,
      scene: "here",
      worldWritable: true,
      sender,
    };
    return new History(reader, records, { ...setting, mayApply: () => true });
  }

  /** The game for reading. */
  view() {
    return this.#history({}).view();
  }

  #posted(message) {
    const { facts } = this.cards.find((card) => card.message === message) ?? {};
    return facts && { message, card: facts, rules: cardRules(facts) };
  }

  /** Carries out one order. What it returns has the order's `step`, what it changed, and all that it said in `draft`. */
  #order(faces, work, later) {
    const id = `order${this.serial++}`;
    const { history, cards } = this.#feed(faces, (dice) => {
      const open = this.#history(dice);
      const changed = new Cards(open, {
        find: (message) => this.#posted(message),
        recent: () => this.cards.map(({ message }) => this.#posted(message)),
      });
      work(open, changed, id);
      conclude(open, changed, id, later);
      return { history: open, cards: changed };
    });
    this.#orders++;
    const { changes, journals } = history.finish();
    for (const { target, path, to } of changes) {
      if (path === "clock") this.world.clock += to;
      else if (path.startsWith("items.")) stock(this.#find(target), path.slice("items.".length), to);
      else if (/^(statuses|effects)\./.test(path) && !to) deleteProperty(this.#find(target), path);
      else setProperty(this.#find(target), path, to);
    }
    for (const actor of this.actors) actor.items = [...actor.items];
    // Journals and cards are stored as JSON.
    for (const [document, journal] of journals) this.journals.set(document, JSON.parse(JSON.stringify(journal)));
    for (const [message, { card }] of cards.changed)
      this.cards.find((one) => one.message === message).facts = copyCard(card);
    const drafts = [...history.outcomes.values()].flatMap(({ run, brought }) => (brought ? run.draft : []));
    const all = (key) => drafts.flatMap((draft) => draft[key]);
    const { announcement, title, secret } = drafts[0] ?? {};
    const draft = { announcement, title, secret, events: all("events"), asides: all("asides"), asks: asksOf(history) };
    return { step: history.outcomes.get(id)?.step, receipt: changes, draft };
  }

  /** Ends the running turn, if any, and starts this actor's. The order of initiative is that of the game's actors. */
  turnOf(actor, faces = []) {
    const { turn, time } = this.now;
    const ended = turn && this.run({ type: "turn", turn, at: "end" });
    const index = this.actors.indexOf(actor);
    const round = (turn?.round ?? 1) + Number(index <= (turn?.index ?? -1));
    this.now = {
      time: time + 6 * (round - (turn?.round ?? 1)),
      turn: { combat: "fight", round, index, actor: actor.uuid },
    };
    this.walked = {};
    this.#expire();
    const started = this.run({ type: "turn", turn: this.now.turn, at: "start" }, faces);
    return [...(ended?.draft.asks ?? []), ...started.draft.asks];
  }

  wait(seconds) {
    this.now = { time: this.now.time + seconds };
    this.#expire();
  }

  /** What a DM's client does when something else has moved the clock. */
  #expire() {
    const { reader, now } = this.view();
    this.run({ type: "expire", bearers: reader.bearers((effect) => hasExpired(effect, now)) });
  }

  spentBy(actor) {
    return this.now.turn && economyOf(actor, this.actors.indexOf(actor), this.now.turn);
  }

  run(command, faces = []) {
    return this.#order(faces, (history, _cards, id) => doCommand(history, id, command));
  }

  /** Sends a rule's command. */
  act(id, actor, args = {}, faces = []) {
    return this.run({ type: "rule", id, actor: actor?.uuid, args }, faces);
  }

  /** What the rules show the sender in a place. */
  panels(place, actor, { item, targets = [], selected = [] } = {}) {
    const observes = (uuid) => this.sender.owns(uuid);
    const view = { game: this.view(), actor, item, targets: () => targets, selected: () => selected, observes };
    return this.rules.flatMap((rule) => rule.panels?.()[place]?.(view) ?? []);
  }

  damage(actor, amount, type = "", critical = false) {
    return this.run({ type: "damage", actor: actor.uuid, parts: [{ amount, type }], critical });
  }

  heal(actor, amount) {
    return this.run({ type: "healing", actor: actor.uuid, amount });
  }

  rest(kind, actors, faces = [], options = {}) {
    return this.run({ ...options, type: "rest", actors: actors.map(({ uuid }) => uuid), kind }, faces);
  }

  /** Takes back a command, with the later changes that depend on it if `later` is set. */
  undo({ step }, { later, faces = [] } = {}) {
    const stored = (history) =>
      step.documents.map((document) => history.entry(document, step.id)).find((entry) => entry && !entry.undone);
    return this.#order(faces, (history, cards) => stored(history) && takeBack(history, cards, stored(history)), later);
  }

  /** A target is an actor, or an aim that says more about it. `saves` rolls every save at once, as a macro does. */
  roll(actor, request, faces, { targets = [], foes = [], saves = false, settle, ...rest } = {}) {
    const aim = (target) => {
      const [own, theirs] = [actor, target].map((one) => this.pieceOf(one));
      const placed = own && theirs && { token: theirs, distance: distanceBetween(own, theirs) };
      return target.actor ? target : { actor: target, ...placed };
    };
    const situation = {
      id: `card${this.cards.length}`,
      now: this.view().now,
      aims: targets.map(aim),
      foes: foes.map(aim),
      spent: this.spentBy(actor),
      game: this.view(),
      ...rest,
    };
    const fresh = createCard(actor, request, situation, this.rules);
    const { card: facts } = this.#feed(faces, (dice) =>
      rollOut(this.view(), fresh, dice, cardRules(fresh), () => saves),
    );
    return this.post(facts, actor).press("settle", settle ?? (typeof faces === "function" ? faces : []));
  }

  /** Puts a card into the chat. Nothing is done until it is pressed. */
  post(facts, actor) {
    const card = {
      message: `card${this.cards.length}`,
      facts: { ...facts, after: [this.#orders++] },
      get outcome() {
        return resolve(card.facts, cardRules(card.facts), actor);
      },
      get row() {
        return card.outcome.rows[0];
      },
      get asks() {
        return openAsks(card.outcome.card, card.outcome).map(({ kind }) => kind);
      },
      get amounts() {
        return card.outcome.rows.map(({ amount }) => amount);
      },
      get buttons() {
        return buttonsOf(card.outcome, cardRules(card.facts)).apply.map(({ id }) => id);
      },
      get offers() {
        return card.outcome.offers.map(({ id }) => id);
      },
      press: (id, more = [], details = {}) => {
        const press = { id, ...details };
        const work = (history, cards) => {
          const posted = this.#posted(card.message);
          if (!presser(posted.card, press, posted.rules, history.view())) throw new Error(`No ${id} button`);
          cards.changed.set(card.message, { ...posted, card: pressCard(history, posted, press) });
        };
        card.draft = this.#order(more, work, details.later).draft;
        return card;
      },
    };
    this.cards.push(card);
    return card;
  }

  /** Uses the item of this name, or a basic action by its id. */
  use(actor, name, faces, { targets, foes, saves, foeNear, settle, ...request } = {}) {
    const item = actor.items.find((carried) => carried.name === name)?.id ?? `basic-${name}`;
    return this.roll(actor, { kind: "use", item, ...request }, faces, { targets, foes, saves, foeNear, settle });
  }

  /** Uses the actor's first item. */
  attack(actor, target, faces, request = {}) {
    return this.roll(actor, { kind: "use", item: actor.items[0].id, ...request }, faces, {
      targets: [target].flat().filter(Boolean),
    });
  }
}

export const hp = (actor) => actor.system.attributes.hp.value;
export const death = (actor) => actor.system.attributes.death;

/** The damage of one attack on a target of this AC. */
export function damageOf(rules, attacker, target, faces) {
  return new Game(rules, attacker, target).attack(attacker, target, faces).row.amount;
}
export const effectsOn = (actor) =>
  Object.values(actor.effects).map(({ name, conditions }) =>
    conditions.includes("concentrating") ? `(${name})` : name,
  );
