import { WORLD, type Change } from "../model/changes.ts";
import { gatherDice } from "../dice/dice.ts";
import { Draft, type Reader, type DraftContext } from "../commands/draft.ts";
import { Book, type Records } from "./book.ts";
import { lastPlace, trimmed, type Journal } from "./journal.ts";
import { comparePlaces, latestOf, type Place } from "../model/place.ts";
import { clockMoved, Replay } from "./replay.ts";
import { subjectsOf, type Run } from "./run-step.ts";
import type { RecordedStep, Step } from "./step.ts";
import { Timeline } from "./timeline.ts";
import { Past } from "./past.ts";

/** What the caller says of a step. With no `place` it happens now; with one, it is as if it had happened there. */
export type NewStep = Pick<Step, "id" | "title" | "content" | "card" | "secret" | "dice"> & Partial<Step>;

export interface HistorySetting extends Omit<DraftContext, "now"> {
  /** The world clock in seconds, and the real one in milliseconds. */
  time: number;
  realTime: number;
  /** The name by which `Records` will know the present rules. */
  rulesName: string;
}

/** What a step has come to in this order. */
export interface StepResult {
  step: Step;
  run: Run;
  /** The order has added or changed this step. False for a later step that was only run again. */
  brought: boolean;
  /** What it came to before the order corrected something earlier. */
  earlier?: Run;
}

/** The game and its past, as one order sees and changes them. Nothing is written: `finish` says what to write. */
export class History {
  readonly setting: HistorySetting;
  /** By the step's id. */
  readonly outcomes = new Map<string, StepResult>();
  /** The steps that can no longer be done after this order's corrections. */
  readonly blocked = new Map<string, Step>();
  /** The steps that the order has taken away. */
  readonly removed: Step[] = [];
  /** The documents that a correction has run through. */
  readonly replayed = new Set<string>();
  /** The place of the earliest step that has been corrected. */
  earliest: Place = [Infinity];
  readonly #book: Book;
  readonly #stored: Past;
  #past: Past | undefined;
  #present: Timeline;
  #clockMoved = 0;
  #lastPlace: Place;

  constructor(reader: Reader, records: Records, setting: HistorySetting) {
    this.setting = setting;
    this.#book = new Book(records, setting.dice);
    this.#present = new Timeline(reader);
    this.#past = this.#stored = new Past(this.#present.copy(), (document) => records.journal(document));
    this.#lastPlace = [setting.realTime, 0];
  }

  /** The game as it now stands, for reading. The turn is that of this creature's fight. */
  view(uuid?: string): Draft {
    return new Draft(this.#present.reader(), this.#settingFor(uuid));
  }

  journal(document: string): Journal {
    return this.#book.journal(document);
  }

  entry(document: string, id: string): RecordedStep | undefined {
    return this.#book.entry(document, id);
  }

  /** The history as the order found it. */
  storedPast(): Past {
    return this.#stored;
  }

  /** The history as it now is. It is the same object until the next edit, which does not change it. */
  past(): Past {
    const [edited, { records }] = [this.#past ? undefined : new Map(this.#book.edited), this.#book];
    return (this.#past ??= new Past(this.#present.copy(), (one) => edited?.get(one) ?? records.journal(one)));
  }

  isAway(document: string): boolean {
    return !this.exists(document) && this.#book.records.isAway(document);
  }

  exists(document: string): boolean {
    return this.#present.state(document) !== undefined;
  }

  /** Every document that the order has looked at so far. */
  get documentsRead(): string[] {
    return this.#present.documentsRead;
  }

  /** Corrects the past, and then does what is new. A step that has been `put` may refuse, and the whole order with it. */
  edit({ put = [], remove = [] }: { put?: readonly NewStep[]; remove?: readonly Step[] }): void {
    if (put.length || remove.length) this.#past = undefined;
    const past = put.flatMap((step) => (step.place ? this.#complete(step) : []));
    if (past.length || remove.length) this.#correct(past, remove);
    const waiting = new Set<string | undefined>();
    // Steps on different creatures ask for their dice together.
    gatherDice(
      put.filter(({ place }) => !place),
      (step) => {
        const [subject] = subjectsOf(step.content);
        if (waiting.has(subject)) return;
        waiting.add(subject);
        this.#append(this.#complete(step));
        waiting.delete(subject);
      },
    );
  }

  /** What to write: the values that differ from those stored, and each journal that does. */
  finish(): { changes: Change[]; journals: Map<string, Journal> } {
    const { edited, records } = this.#book;
    const clock = this.#clockMoved ? [{ target: WORLD, path: "clock", from: 0, to: this.#clockMoved }] : [];
    return {
      changes: [...this.#present.changes(), ...clock],
      journals: new Map(
        [...edited].map(([document, journal]) => [document, trimmed(journal, (id) => records.isRunning(id))]),
      ),
    };
  }

  #settingFor(uuid: string | undefined): DraftContext {
    const now = { time: this.setting.time + this.#clockMoved, turn: this.#present.reader().turn(uuid) };
    return { ...this.setting, now };
  }

  #complete(step: NewStep): Step {
    const { now, scene, sender, worldWritable } = this.#settingFor(subjectsOf(step.content)[0]);
    const by = sender.dm ? undefined : sender.id;
    const withoutDM = !worldWritable || undefined;
    return {
      place: [],
      by,
      now,
      scene,
      rules: this.setting.rulesName,
      withoutDM,
      documents: [],
      ...step,
      undone: undefined,
    };
  }

  #append(fresh: Step): void {
    const run = this.#book.run(this.#present.reader(), fresh, this.setting);
    const step = this.#book.after(fresh, run);
    // Another client's clock may have been ahead of this one's.
    const latest = latestOf(step.documents.map((document) => lastPlace(this.journal(document))));
    const [time = 0, count = 0] = this.#lastPlace;
    this.#lastPlace = comparePlaces(latest, [time, count + 1]) < 0 ? [time, count + 1] : [(latest[0] ?? 0) + 1, 0];
    const placed = { ...step, place: this.#lastPlace };
    this.#book.enter(placed, run.changes, this.#present);
    this.#present.apply(run.changes);
    this.#clockMoved += clockMoved(run.changes);
    this.outcomes.set(step.id, { step: placed, run, brought: true });
  }

  #correct(put: readonly Step[], remove: readonly Step[]): void {
    for (const { id, place } of [...put, ...remove]) {
      if (comparePlaces(place, this.earliest) < 0) this.earliest = place;
      this.blocked.delete(id);
      this.outcomes.delete(id);
    }
    this.removed.push(...remove);
    const replay = new Replay(this.#present, this.#book, this.#settingFor(undefined), {
      runNew: (reader, step) => this.#book.run(reader, step, this.setting),
      blocked: (step) => this.blocked.set(step.id, step),
      ran: (step, run, earlier) => {
        const known = this.outcomes.get(step.id);
        const brought = known?.brought ?? put.some(({ id }) => id === step.id);
        this.blocked.delete(step.id);
        this.outcomes.set(step.id, { step, run, brought, earlier: known ? known.earlier : earlier });
      },
    });
    replay.correct(put, remove);
    this.#present = replay.is;
    this.#clockMoved += replay.shift;
    for (const document of replay.joined) this.replayed.add(document);
  }
}
