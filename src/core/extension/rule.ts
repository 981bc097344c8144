import type { Text } from "../base/text.ts";
import type { Test } from "../cards/card.ts";
import type { Prepared } from "../cards/prepare.ts";
import type { RollRequest } from "../cards/request.ts";
import type { Draft } from "../commands/draft.ts";
import type { HeldBonus } from "../creature/bonuses.ts";
import type { Disguise } from "./disguise.ts";
import type { Fields } from "../model/house.ts";
import type { ActorState, ItemOf, ItemState } from "../model/state.ts";
import type { Counter } from "./counters.ts";
import type { Listeners } from "./events.ts";
import type { Button, ChatSummary, Label, Panels, Prompt } from "./panel.ts";
import type { Consequence, RuleCommand } from "./rule-commands.ts";

export type OptionValue = number | boolean | string;
export type Options = Record<string, OptionValue>;

/** A choice that a rule puts before a roll. Its words are `GRIT.option.<id>.label`, unless it has a `label`. */
export interface RollOption {
  id: string;
  label?: Text;
  /** It opens the dialog unasked: as a question with two buttons, or as it is. */
  pressing?: boolean;
  prompts?: boolean;
  /** It is a menu, and the choice is `<id>:<one of these>`. */
  among?: { id: string; label: Label }[];
  /** Asked once more before the roll, if the option is taken. */
  warning?: Text;
}

/** What a roll is being chosen in. */
export interface Choosing {
  game: Draft;
  targets: ActorState[];
}

/**
 * A button in a sheet's header. It rolls, or runs the rule's command of the same id. Its `label` and `hint` are under
 * `GRIT.rule.<rule>.button.<id>`.
 */
export interface SheetButton {
  id: string;
  icon: string;
  dm?: boolean;
  roll?: RollRequest;
}

/** A `granted` item is handed out by its rule, and never just copied to a sheet. An `attached` one works unequipped. */
export type ItemRole = "granted" | "attached";

/**
 * A house rule. Its functions never roll and never write: they add labelled entries, which core combines in one fixed
 * order, or change a draft, from which core makes the writes. In each of them `this` is the rule as it is in force, with
 * the table's values in `options`.
 */
export interface Rule<O extends Options = Options, Stored extends Fields = Fields> {
  id: string;
  /** Rules that exclude each other share an id and differ in this. */
  value?: string;
  /** The ids of the rules that it stands on, and switches on. */
  needs?: string[];
  options: O;
  /** The range of each number option, and the values of each text option. */
  limits?: Record<string, { min: number; max: number } | readonly (string | number)[]>;
  /** The fields that it keeps on actors, on items and in the world. `stateOf` reads them, and `changeState` sets them. */
  stored?: Stored;
  on?: Listeners & ThisType<this>;

  /** What the rule does to a creature as it now is. Within this, the creature has only its other bonuses. */
  bonuses?(actor: ActorState): HeldBonus[];
  /** What every creature can do without an item. */
  basics?(actions: ItemOf<"feature">[], actor: ActorState): ItemOf<"feature">[];
  counters?(actor: ActorState): Counter[];
  sheetButtons?(actor: ActorState): SheetButton[];
  /** Buttons in an item's row of the inventory. */
  itemButtons?(item: ItemState): Button[];
  /** Rolls that the DM can ask the party for. */
  requests?(): (SheetButton & { roll: RollRequest })[];
  rollOptions?(actor: ActorState, test: Test): RollOption[];
  /** Options that depend on what is used and where. They are not offered for a save or a reaction on another's card. */
  useOptions?(roll: Prepared, choosing: Choosing): RollOption[];
  /** Questions for the DM about what has just been posted. `game` is only for reading. */
  prompts?(posted: ChatSummary, game: Draft): Prompt[];
  panels?(): Panels;
  commands?(): Record<string, RuleCommand>;
  consequences?(): Record<string, Consequence>;

  /** Says that an item belongs to this rule. It is asked while the rule is off too, and the item then lies dormant. */
  roleOf?(item: ItemState): ItemRole | undefined;
  /** Whether such an item is at work for its owner. */
  empowers?(item: ItemState, actor: ActorState): boolean;
  /** A quick test that spares most items the work of `disguise`. It reads only `system.house`. */
  mayDisguise?(item: Pick<ItemState, "system">): boolean;
  /** What an item passes for while players do not know it. */
  disguise?(item: ItemState): Disguise | undefined;
}

export type Rules = readonly Rule[];

/** Gives a rule's functions the types of its own options and stored fields. */
export function defineRule<O extends Options, Stored extends Fields>(
  rule: Rule<O, Stored> & ThisType<Rule<O, Stored>>,
): Rule<O, Stored> {
  return rule;
}
