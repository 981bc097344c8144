import type { ActorState } from "../model/state.ts";
import type { Journal } from "./journal.ts";
import { comparePlaces, type Place } from "../model/place.ts";
import { rewind } from "./rewind.ts";
import type { RecordedStep } from "./step.ts";
import { isActor, type Timeline } from "./timeline.ts";

/** One version of the history, in which a creature can be looked up as it was at any place. */
export class Past {
  readonly #present: Timeline;
  readonly #journal: (document: string) => Journal;

  constructor(present: Timeline, journal: (document: string) => Journal) {
    this.#present = present;
    this.#journal = journal;
  }

  /**
   * The creature as it was just after this place, or just before the first entry for which `stops` is true, if that is
   * earlier.
   */
  actorAt(uuid: string, place: Place, stops: (entry: RecordedStep) => boolean = () => false): ActorState | undefined {
    const { entries } = this.#journal(uuid);
    const first = entries.findIndex((entry) => stops(entry) || comparePlaces(entry.place, place) > 0);
    const timeline = this.#present.copy();
    if (first >= 0) rewind(timeline, entries.slice(first));
    const state = timeline.state(uuid);
    return isActor(state) ? state : undefined;
  }
}
