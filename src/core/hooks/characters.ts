import type { Draft } from "../commands/draft.ts";
import type { WorldHouse } from "../house/index.ts";
import type { ActorState, ItemState } from "../model/state.ts";
import type { Button } from "../extension/panel.ts";
import type { Counter } from "../extension/rule.ts";

/** When a character may take a feat. */
export interface FeatTerms {
  /** In place of an ability increase. */
  forIncrease: boolean;
  atCreation: number;
  /** Names, in lower case. */
  barred: string[];
}

/** A way to roll a level's hit die again. It is taken unasked if `forced`, and `costs` takes one from that counter. */
export interface Reroll {
  id: string;
  faces: number;
  forced?: boolean;
  costs?: Counter["id"];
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

/** What a rule can do about the making and growing of characters. */
export interface CharacterHooks {
  feats?(terms: FeatTerms): void;
  /** The levels that a new character may start at, the usual one first. `party` has the other characters' levels. */
  startingLevels?(party: readonly number[]): number[];
  hitDieRerolls?(roll: { faces: number; value: number }): Reroll[];
  progress?(actor: ActorState): Progress;

  /** The uuid of a subclass that the character may now take in place of the present one, or blank. */
  earnedSubclass?(actor: ActorState): string;

  /** What a drop on a sheet does in place of copying the item. The command gets the item's uuid as `dropped`. */
  onDrop?(item: ItemState, actor: ActorState, dm: boolean): Button | undefined;
  /** Whether this rule puts a profession, a graft or the like to work. Without one that does, it lies dormant. */
  empowers?(item: ItemState, actor: ActorState): boolean;
  /** Whether players are kept from an entry. */
  hides?(entry: EntryName, world: WorldHouse): boolean;
  /** The DM's button beside an item in the compendium browser. */
  entryButton?(entry: EntryName, world: WorldHouse): Button | undefined;
  /** The clock has just been moved on by weeks in which the party ate and slept as usual. */
  onDowntime?(draft: Draft, seconds: number): void;
}
