import type { Reader, User } from "../commands/draft.ts";
import { addDice, diceWithin, within, type Dice } from "../dice/dice.ts";
import type { Rules } from "../extension/rule.ts";
import { documentOf, WORLD, type Change } from "../model/changes.ts";
import type { Journal } from "./journal.ts";
import { byPlace } from "../model/place.ts";
import { runStep, subjectsOf, type Run } from "./run-step.ts";
import type { RecordedStep, Step } from "./step.ts";
import { isActor, type Timeline } from "./timeline.ts";

/** How a history reads what is stored of the past. */
export interface Records {
  journal(document: string): Journal;
  /** Every document that has a journal. Only a correction that moves the clock asks. */
  journaled(): string[];
  /** The rules that were in force under this name, or the present ones if those are no longer known. */
  rulesNamed(name: string): Rules;
  /** Whether a creature is missing only for now, as a dismissed summons is, which an undo may bring back. */
  isAway(document: string): boolean;
  isRunning(combat: string): boolean;
  /** Whether the client that writes may write this document. */
  isWritable(document: string): boolean;
}

const MAXIMUM = "system.attributes.hp.max";
const THE_DM: User = { id: "", name: "", dm: true, online: true, owns: () => true };

/** Runs steps and enters them in the journals, which it keeps as the present order has changed them so far. */
export class Book {
  readonly records: Records;
  /** The journals that differ from those stored. */
  readonly edited = new Map<string, Journal>();
  /** The order's dice. A step's are under a key of its own. */
  readonly #rolled: Dice;
  readonly #dice = new Map<string, Dice>();

  constructor(records: Records, rolled: Dice) {
    this.records = records;
    this.#rolled = rolled;
  }

  journal(document: string): Journal {
    return this.edited.get(document) ?? this.records.journal(document);
  }

  entry(document: string, id: string): RecordedStep | undefined {
    return this.journal(document).entries.find((entry) => entry.id === id);
  }

  /**
   * Runs a step. Without `asked` it is a replay, which runs as the user who first did it and needs no new permission.
   */
  run(reader: Reader, step: Step, asked?: { sender: User; mayApply?: (uuid: string) => boolean }): Run {
    const key = `step:${subjectsOf(step.content)[0] ?? WORLD}:${step.id}`;
    const dice = { ...step.dice, ...(this.#dice.get(step.id) ?? this.#withRolled(step, key)) };
    this.#dice.set(step.id, dice);
    const first = step.by === undefined ? undefined : reader.users().find(({ id }) => id === step.by);
    const { sender = first ?? THE_DM, mayApply = () => true } = asked ?? {};
    return within(key, () =>
      runStep(reader, step, { rules: this.records.rulesNamed(step.rules), dice, sender, mayApply }),
    );
  }

  /** The step as a run has left it: with its dice, its title, and each document that it has opened. */
  after(step: Step, { draft, changes }: Run): Step {
    const changed = new Set(changes.map(({ target }) => documentOf(target)));
    const opened = draft.opened.map(documentOf).filter((one) => changed.has(one) || this.records.isWritable(one));
    const { announcement, dice } = draft;
    const concealed = draft.openActors().some(({ system }) => system.attributes.death.concealed);
    const told = step.content.kind === "command" && {
      title: announcement?.title ?? draft.title ?? step.title,
      card: announcement ? step.id : step.card,
      secret: draft.secret || concealed || announcement?.only?.length === 0 || undefined,
    };
    const documents = [...new Set([...step.documents, ...opened])];
    return { ...step, ...told, documents, dice: Object.keys(dice).length ? dice : undefined };
  }

  /** Puts a step into the journal of each of its documents. `before` is the game as the step found it. */
  enter(step: Step, changes: readonly Change[], before: Timeline): void {
    for (const document of step.documents) {
      const state = before.state(document);
      if (!state) continue;
      const own = changes.filter(({ target }) => documentOf(target) === document);
      // Healing stops at the maximum, so a replay must know when a level or an edit has changed that.
      const max = isActor(state) && !own.some(({ path }) => path === MAXIMUM) && state.system.attributes.hp.max;
      if (max) own.push({ target: document, path: MAXIMUM, from: max, to: max });
      const journal = this.journal(document);
      const others = journal.entries.filter(({ id }) => id !== step.id);
      this.edited.set(document, { ...journal, entries: [...others, { ...step, changes: own }].toSorted(byPlace) });
    }
  }

  #withRolled({ dice = {} }: Step, key: string): Dice {
    return Object.entries(diceWithin(this.#rolled, key)).reduce(
      (all, [name, faces]) => addDice(all, name, faces),
      dice,
    );
  }
}
