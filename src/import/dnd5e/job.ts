import type { ActorState, ItemState } from "../../core/model/state.ts";
import type { Text } from "../../core/base/text.ts";
import type { Note } from "../imported.ts";
import type { Shelf } from "../shelf.ts";
import type { Json } from "./json.ts";

/** What a conversion needs from the world. */
export interface Setting {
  shelf: Shelf;
  /** The game's time in seconds, from which running effects count. */
  time: number;
}

/** An item as the file has it, as it is being made, and as the system's packs have one of that name. */
export interface Piece {
  source: Json;
  item: ItemState;
  twin?: ItemState;
}

/** One change of an effect, with its key cut down to what follows `system.`. */
export interface Change {
  key: string;
  mode: string;
  value: string;
}

/** The conversion of one document. An item by itself has a blank actor, and `owner` is then absent. */
export interface Job extends Setting {
  owner?: Json;
  actor: ActorState;
  pieces: Piece[];
  notes: Note[];
  /** For each of dnd5e's scale values, as "rogue.sneak-attack": its formula now, and our column if it has one. */
  scales: Map<string, { now: string; column?: string }>;
  /** The changes of all effects that are at work on the actor. */
  changes: Change[];
  /** What dnd5e's proficiency bonus has over ours. It counts an NPC's class levels, and is 0 without a challenge. */
  proficiencyGap: number;
}

/** Where a formula or an effect stands: what its `@paths` mean, and what a note about it names. */
export interface Scope {
  job: Job;
  name?: string;
  piece?: Piece;
}

export function scopeOf(job: Job, piece: Piece): Scope {
  return { job, piece, name: piece.item.name };
}

export function note({ job, name }: Scope, text: Text): void {
  job.notes.push({ item: job.owner ? name : undefined, text });
}

export function retract({ job, name }: Scope, key: string): void {
  job.notes = job.notes.filter(({ item, text }) => text.key !== key || (job.owner && item !== name));
}
