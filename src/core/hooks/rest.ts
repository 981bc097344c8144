import type { Draft, Pool } from "../commands/draft.ts";
import type { ActorState } from "../model/state.ts";
import type { CommandCall } from "../extension/panel.ts";
import type { RestKind, RestOrder } from "../health/rest.ts";

export interface PoolView {
  count: number;
  size: number;
  faces: number;
  /** The dice that a scene can be given. */
  choices: readonly number[];
  /** The chance, from 0 to 1, that rolling the pool now brings a complication. */
  chance: number;
}

/** What a rule can do about rests and the passing of time. */
export interface RestHooks {
  /** Takes the place of the SRD's rests. */
  takeRest?(draft: Draft, order: RestOrder): void;
  /** A long rest that is broken off counts as a short one here. */
  onRest?(actor: ActorState, kind: RestKind, draft: Draft): void;
  /** The uuids of other creatures that rest when these characters do. */
  companions?(game: Draft, resting: ActorState[]): string[];
  onPartyRest?(draft: Draft, actors: string[], kind: RestKind): void;
  /** The command to send, if any, now that the clock has moved by this much. `game` is only for reading. */
  onClock?(game: Draft, seconds: number): CommandCall | undefined;
  pool?(pool: Pool, scene: string): PoolView;
}
