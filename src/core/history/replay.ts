import { sum } from "../base/numbers.ts";
import { Refusal } from "../base/text.ts";
import { Draft, type Reader, type DraftContext } from "../commands/draft.ts";
import { effectsOn } from "../creature/conditions.ts";
import { NeedDice } from "../dice/dice.ts";
import { documentOf, same, WORLD, type Change } from "../model/changes.ts";
import type { Book } from "./book.ts";
import { carryEdits } from "./carry.ts";
import { fitInventory, Handovers } from "./inventory.ts";
import { changesOf, REMEMBERED } from "./journal.ts";
import { byPlace, comparePlaces, type Place } from "../model/place.ts";
import { beyondEndings } from "./reach.ts";
import { rewind, type Edit } from "./rewind.ts";
import { subjectsOf, type Run } from "./run-step.ts";
import { stepOf, type RecordedStep, type Step } from "./step.ts";
import { isActor, type Timeline } from "./timeline.ts";

/** What a replay tells of the steps that it passes. */
export interface Listener {
  /** `earlier` is what the step would come to without the correction. */
  ran(step: Step, run: Run, earlier?: Run): void;
  /** The step can no longer be done, and now changes nothing. */
  blocked(step: Step): void;
  /** Runs a step that the correction adds or changes. */
  runNew(reader: Reader, step: Step): Run;
}

const spotOf = ({ target, path }: Change) => `${target} ${path}`;
const bySpot = (changes: readonly Change[]) => new Map(changes.map((change) => [spotOf(change), change]));

export function clockMoved(changes: readonly Change[]): number {
  return sum(changes.map(({ path, from, to }) => (path === "clock" ? Number(to) - Number(from) : 0)));
}

/** The spots at which two lists of changes differ. */
function differences(a: readonly Change[], b: readonly Change[]): Set<string> {
  const [first, second] = [bySpot(a), bySpot(b)];
  return new Set([...first.keys(), ...second.keys()].filter((spot) => !same(first.get(spot), second.get(spot))));
}

function unlessRefused(work: () => Run): Run | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * One correction of the past. It walks the steps from the earliest corrected one to the present, on two timelines: the
 * game as it `was`, and as it now `is`. A document joins, taken back to that point, when a step first opens it.
 */
export class Replay {
  /** The seconds that the corrected game is ahead of the other. */
  shift = 0;
  readonly is: Timeline;
  /** The documents that have joined. */
  readonly joined = new Set<string>();
  readonly #present: Timeline;
  readonly #was: Timeline;
  readonly #book: Book;
  readonly #setting: DraftContext;
  readonly #listener: Listener;
  /** The steps still to be walked, latest first. */
  #agenda: Step[] = [];
  /** Each step's entries as they were before this correction, by its id and then by document. */
  readonly #recorded = new Map<string, Map<string, RecordedStep>>();
  #edits: Edit[] = [];
  readonly #handovers = new Handovers();

  constructor(present: Timeline, book: Book, setting: DraftContext, listener: Listener) {
    [this.#present, this.#was, this.is] = [present, present.copy(), present.copy()];
    [this.#book, this.#setting, this.#listener] = [book, setting, listener];
  }

  /** `put` are new steps, and new forms of old ones. `removed` keep their places, marked as undone. */
  correct(put: readonly Step[], removed: readonly Step[]): void {
    const [bringing, leaving] = [put, removed].map((steps) => new Map(steps.map((step) => [step.id, step])));
    this.#schedule([...put, ...removed]);
    for (let step = this.#agenda.pop(); step; step = this.#agenda.pop()) {
      const { id, place } = step;
      for (const document of [...step.documents, ...subjectsOf(step.content)]) this.#join(document, place, id);
      this.#checkAgreed(id);
      this.#carry(id);
      const recorded = [...(this.#recorded.get(id)?.values() ?? [])].flatMap(changesOf);
      const moved = this.#delayed(step);
      let changes: Change[] = [];
      if (bringing?.has(id)) changes = this.#bring(moved);
      else if (leaving?.has(id) || step.undone) this.#book.enter({ ...moved, undone: true }, [], this.is);
      else changes = this.#repeat(step, moved, recorded);
      this.#handovers.note(recorded);
      this.#was.apply(recorded);
      this.is.apply(changes);
      this.#follow(step, [...recorded, ...changes]);
      this.#moveClock(clockMoved(changes) - clockMoved(recorded), step);
    }
    this.#carry(undefined);
    this.#handovers.rename(this.#present, this.is);
    for (const document of this.joined) {
      const [was, is] = [this.#was.state(document), this.is.state(document)];
      if (isActor(was) && isActor(is)) fitInventory(this.is, was, is);
    }
  }

  /** A document's owner can forge its journal, and so claim another's step as their own, or as another thing. */
  #checkAgreed(id: string): void {
    const [first, ...others] = this.#recorded.get(id)?.values() ?? [];
    if (others.some(({ by, content }) => by !== first?.by || !same(content, first?.content)))
      throw new Refusal("historyDamaged");
  }

  #schedule(steps: readonly Step[]): void {
    const known = new Set(this.#agenda.map(({ id }) => id));
    const added = steps.filter(({ id }) => !known.has(id));
    if (added.length) this.#agenda = [...this.#agenda, ...added].toSorted((a, b) => byPlace(b, a));
  }

  /** Takes a document back to a place in both timelines. `current` is the id of the step that stands there. */
  #join(document: string, place: Place, current: string): void {
    if (this.joined.has(document)) return;
    this.joined.add(document);
    const { entries, forgotten } = this.#book.journal(document);
    if (forgotten && comparePlaces(forgotten, place) >= 0) throw new Refusal("tooOld", { count: REMEMBERED });
    const later = entries.filter((entry) => comparePlaces(entry.place, place) >= 0);
    if (!later.length) return;
    this.#edits.push(...rewind(this.#was, later));
    rewind(this.is, later);
    const unseen = later.filter(({ id }) => id !== current && !this.#recorded.has(id));
    for (const entry of later)
      this.#recorded.set(
        entry.id,
        (this.#recorded.get(entry.id) ?? new Map<string, RecordedStep>()).set(document, entry),
      );
    this.#schedule(unseen.map(stepOf));
  }

  #reader(timeline: Timeline, { place, id }: Step): Reader {
    return timeline.reader((target) => this.#join(documentOf(target), place, id));
  }

  #carry(before: string | undefined): void {
    const due = this.#edits.filter((edit) => before === undefined || edit.before === before);
    if (!due.length) return;
    this.#edits = this.#edits.filter((edit) => !due.includes(edit));
    const edits = due.map(({ change }) => change);
    const draft = new Draft(this.is.reader(), this.#setting);
    this.is.apply(
      draft.record(() =>
        carryEdits(
          draft,
          edits.map((edit) => this.#handovers.follow(this.is, edit)),
        ),
      ),
    );
    this.#was.apply(edits);
  }

  #delayed(step: Step): Step {
    const { now, delay = 0 } = step;
    return this.shift ? { ...step, now: { ...now, time: now.time + this.shift }, delay: delay + this.shift } : step;
  }

  #bring(step: Step): Change[] {
    const run = this.#listener.runNew(this.#reader(this.is, step), step);
    const entered = this.#book.after(step, run);
    this.#book.enter(entered, run.changes, this.is);
    this.#listener.ran(entered, run);
    return run.changes;
  }

  /**
   * Runs a later step again. More than the correction may have changed since it first ran (a level, a token's place, a
   * compendium entry), so it is also run on the game as it was. Only where the two runs differ does the record change.
   */
  #repeat(step: Step, moved: Step, recorded: Change[]): Change[] {
    const keep = (changes: Change[], kept = moved) => {
      this.#book.enter(kept, changes, this.is);
      return changes;
    };
    const trial = unlessRefused(() => this.#trusted(step, this.#book.run(this.#reader(this.is, step), moved)));
    if (trial && !differences(trial.changes, recorded).size) {
      const entered = this.#book.after(moved, trial);
      this.#listener.ran(entered, trial, trial);
      return keep(recorded, entered);
    }
    const control = this.#control(step);
    if (!trial) {
      const undisturbed = recorded.every((change) => same(this.is.valueAt(change), this.#was.valueAt(change)));
      if (!control && undisturbed) return keep(recorded);
      this.#listener.blocked(moved);
      return keep([]);
    }
    const differing = differences(trial.changes, control?.changes ?? recorded);
    const isDisturbed = (change: Change) =>
      differing.has(spotOf(change)) || !same(this.is.valueAt(change), this.#was.valueAt(change));
    if (!differing.size && !recorded.some(isDisturbed)) return keep(recorded);
    const entered = this.#book.after(moved, trial);
    this.#listener.ran(entered, trial, control);
    return keep([...recorded.filter((change) => !isDisturbed(change)), ...trial.changes.filter(isDisturbed)], entered);
  }

  /** The step on the uncorrected game. One that would take other dice than it had does not run as it did. */
  #control(step: Step): Run | undefined {
    try {
      return unlessRefused(() => this.#trusted(step, this.#book.run(this.#reader(this.#was, step), step)));
    } catch (error) {
      if (error instanceof NeedDice) return undefined;
      throw error;
    }
  }

  /**
   * Refuses a run that reaches a document whose journal has no entry for the step, since a player can forge an entry in
   * their own. Ending effects is allowed anywhere, and so is a step that the world's journal has, which only a DM
   * writes.
   */
  #trusted({ id, content }: Step, run: Run): Run {
    const entries = this.#recorded.get(id) ?? new Map<string, RecordedStep>();
    const reached = [...subjectsOf(content), ...beyondEndings(run.changes).map(({ target }) => documentOf(target))];
    const isCovered = (document: string) => entries.has(document) || !this.is.state(document);
    if (!entries.has(WORLD) && !reached.every(isCovered)) throw new Refusal("gone");
    return run;
  }

  /** When a correction brings an effect back, its maker joins the replay, since a later step of theirs may end it. */
  #follow({ id, place }: Step, changes: readonly Change[]): void {
    for (const target of new Set(
      changes.flatMap((change) => (change.path.startsWith("effects.") ? change.target : [])),
    )) {
      const [was, is] = [this.#was.state(target), this.is.state(target)];
      if (!isActor(was) || !isActor(is)) continue;
      for (const [effect, { maker }] of effectsOn(is)) if (!was.effects[effect]) this.#join(maker, place, id);
    }
  }

  /** All that happened later now happens at another time. */
  #moveClock(seconds: number, { id, place }: Step): void {
    if (!seconds) return;
    this.shift += seconds;
    for (const document of this.#book.records.journaled()) this.#join(document, place, id);
  }
}
