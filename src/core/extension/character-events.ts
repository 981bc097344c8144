import type { WorldState } from "../commands/draft.ts";
import type { ActorState, ItemState } from "../model/state.ts";
import type { Button } from "./panel.ts";

/** When a character may take a feat. */
export interface FeatTerms {
  /** In place of an ability increase. */
  forIncrease: boolean;
  atCreation: number;
  /** Names, in lower case. */
  barred: string[];
}

/** A way to roll a level's hit die again. It is taken unasked if `forced`, and `costs` takes one from the counter of that name. */
export interface Reroll {
  id: string;
  faces: number;
  forced?: boolean;
  costs?: string;
}

/** How a character comes by levels, and the level that it has earned so far. */
export interface Progress {
  by: "experience" | "dm";
  earned: number;
  /** The command with which the DM grants a level. */
  grant?: string;
}

/** A compendium entry, as far as it stays the same from one world to the next. */
export interface EntryName {
  type: string;
  name: string;
}

/** The making and growing of characters. */
export interface CharacterEvents {
  /** `levels` are those that a new character may start at, the usual one first. `party` has the other characters' levels. */
  creation: { readonly party: readonly number[]; levels: number[] };
  /** A new level's hit die has been rolled. */
  levelDie: { readonly faces: number; readonly value: number; rerolls: Reroll[] };
  /** What the character has earned: levels, and the uuid of a `subclass` to take in place of the present one. */
  advancement: { readonly actor: ActorState; progress: Progress; subclass?: string };
  /** The builder has used up the character's right to another subclass. */
  subclassChanged: { readonly actor: ActorState };
  /** An item is dropped on a sheet. A `button` is pressed in place of copying it, with the item's uuid as `dropped`. */
  drop: { readonly item: ItemState; readonly actor: ActorState; readonly dm: boolean; button?: Button };
  /** A compendium entry is listed or used. It can be `hidden` from players, and have a `button` for the DM in the browser. */
  entry: { readonly entry: EntryName; readonly world: WorldState; hidden: boolean; button?: Button };
}
