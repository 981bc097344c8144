import { setProperty } from "dot-prop";
import { armorClass } from "../../src/core/armor-class.ts";
import { createCard } from "../../src/core/cards/create.ts";
import { pressCard, presser } from "../../src/core/cards/press.ts";
import { resolve } from "../../src/core/cards/resolve.ts";
import { targetOf } from "../../src/core/cards/targets.ts";
import { WORLD } from "../../src/core/changes.ts";
import { runCommand } from "../../src/core/commands.ts";
import { addDice, NeedDice } from "../../src/core/dice.ts";
import { Draft } from "../../src/core/draft.ts";
import { undo } from "../../src/core/undo.ts";
import { activeRules, cardRules, withValues } from "../../src/rules/selection.ts";

/** The SRD with these rules switched on. */
export function only(values = {}, options = {}) {
  return activeRules(withValues({ preset: "srd", values: {}, options }, values));
}

/**
 * Core and the rules with no Foundry: actors are plain objects, changed in place by each receipt. Dice are given as
 * faces in the order that they are rolled, and all must be used. A function in their place rolls any die.
 */
export class Game {
  world = { pool: { count: 0, resting: [], scenes: {} }, clock: 0 };

  constructor(rules, ...actors) {
    this.rules = rules;
    this.actors = actors;
  }

  #find(uuid) {
    return uuid === WORLD
      ? this.world
      : this.actors.flatMap((actor) => [actor, ...actor.items]).find((found) => found.uuid === uuid);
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
        const { key, count, faces: sides } = error.need;
        const rolled = Array.from({ length: count }, () => next(sides, key));
        if (!rolled.every((face) => face >= 1 && face <= sides))
          throw new Error(`No face for ${error.message}`, { cause: error });
        dice = addDice(dice, key, rolled);
      }
    }
  }

  #transact(faces, work) {
    const copy = (kind) => (uuid) => (kind(this.#find(uuid) ?? {}) ? structuredClone(this.#find(uuid)) : undefined);
    const reader = {
      actor: copy((found) => found.items),
      item: copy((found) => found.id),
      world: () => structuredClone(this.world),
    };
    const done = this.#feed(faces, (dice) => {
      const draft = new Draft(reader, { rules: this.rules, dice, scene: "here", worldWritable: true });
      return { draft, receipt: draft.record(() => work(draft)) };
    });
    for (const { target, path, to } of done.receipt) {
      if (path.startsWith("statuses.") && !to) delete this.#find(target).statuses[path.split(".")[1]];
      else setProperty(this.#find(target), path, to);
    }
    return done;
  }

  run(command, faces = []) {
    return this.#transact(faces, (draft) => runCommand(draft, command));
  }

  damage(actor, amount, type = "", critical = false) {
    return this.run({ type: "damage", actor: actor.uuid, parts: [{ amount, type }], critical });
  }

  heal(actor, amount) {
    return this.run({ type: "healing", actor: actor.uuid, amount });
  }

  rest(kind, actors, faces = []) {
    return this.run({ type: "rest", actors: actors.map(({ uuid }) => uuid), kind }, faces);
  }

  undo({ receipt }) {
    this.#transact([], (draft) => undo(draft, receipt));
  }

  roll(actor, request, faces, { targets = [], blind = false } = {}) {
    const aim = () => targets.map((target) => targetOf(target, armorClass(target, this.rules).total));
    const facts = createCard(actor, request, aim, this.rules, blind);
    this.#feed(faces, (dice) => resolve(Object.assign(facts, { dice }), cardRules(facts)));
    const card = {
      facts,
      get outcome() {
        return resolve(card.facts, cardRules(card.facts), actor);
      },
      get row() {
        return card.outcome.rows[0];
      },
      get offers() {
        return card.outcome.offers.map(({ id }) => id);
      },
      press: (id, more = [], details = {}) => {
        const before = card.facts;
        const press = { id, ...details };
        let after;
        this.#transact(more, (draft) => {
          if (!presser(before, press, cardRules(before), draft)) throw new Error(`No ${id} button`);
          after = pressCard(draft, before, press, cardRules(before));
        });
        card.facts = after;
        return card;
      },
    };
    return card.press("settle");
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
