import type { Draft, Pool } from "../draft.ts";
import type { ActorState } from "../model.ts";
import type { RestKind } from "../rest.ts";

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
  onRest?(actor: ActorState, kind: RestKind, draft: Draft): void;
  onPartyRest?(draft: Draft, actors: string[], kind: RestKind): void;
  pool?(pool: Pool, scene: string): PoolView;
}
