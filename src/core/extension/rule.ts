import type { RollRequest } from "../cards/request.ts";
import type { HeldBonus } from "../creature/bonuses.ts";
import type { Draft } from "../commands/draft.ts";
import { CARD_HOOKS, type CardHooks, type RollHooks } from "../hooks/cards.ts";
import type { CharacterHooks } from "../hooks/characters.ts";
import type { ExplorationHooks } from "../hooks/exploration.ts";
import type { RestHooks } from "../hooks/rest.ts";
import type { TreasureHooks } from "../hooks/treasure.ts";
import type { ActorState, ItemOf, PhysicalItem } from "../model/state.ts";
import type { Modifier } from "../base/numbers.ts";
import type { Panels } from "./panel.ts";
import type { Consequence, RuleCommand } from "./rule-commands.ts";
import type { Text } from "../base/text.ts";

export type { Offer, RollOption } from "../hooks/cards.ts";

export type OptionValue = number | boolean | string;
export type Options = Record<string, OptionValue>;

export interface ItemCondition {
  broken: boolean;
  destroyed: boolean;
  /** The share of its price that the item is worth. */
  worth: number;
  /** How many charges one use takes. */
  charges: number;
}

/** A number under `system.house` that the sheet's header shows. */
export interface Counter {
  id: "stress" | "adversity" | "wounded" | "inspiration" | "destiny";
  /** A Font Awesome name. */
  icon: string;
  max?: number;
  /** Only the DM gives more. */
  awarded?: boolean;
  /** Tokens that are marked, such as called-in stress. */
  marked?: number;
}

/** A button that a rule puts on a sheet. It rolls, or runs the rule's command of the same id. */
export interface SheetButton {
  id: string;
  icon: string;
  dm?: boolean;
  roll?: RollRequest;
}

/**
 * A house rule. Its functions never roll and never write: they add labelled entries, which core combines in one fixed
 * order, or change a draft, from which core makes the receipt. `options` holds the table's values while it is in force.
 */
export interface Rule<O extends Options = Options>
  extends CardHooks, RollHooks, CharacterHooks, ExplorationHooks, RestHooks, TreasureHooks {
  id: string;
  /** Rules that exclude each other share an id and differ in this. */
  value?: string;
  /** The ids of the rules that it stands on, and switches on. */
  needs?: string[];
  options: O;
  /** The range of each number option, and the values of each text option. */
  limits?: Record<string, { min: number; max: number } | readonly (string | number)[]>;

  /** What the rule does to a creature as it now is. Within this, the creature has only its other bonuses. */
  bonuses?(actor: ActorState): HeldBonus[];
  /** What every creature can do without an item. */
  basics?(actions: ItemOf<"feature">[], actor: ActorState): ItemOf<"feature">[];
  itemCondition?(condition: ItemCondition, item: PhysicalItem): void;
  /** `bonus` is what the armour or shield adds to an AC of 10. */
  adjustArmor?(parts: Modifier[], armor: ItemOf<"armor">, bonus: number): void;
  adjustCheckPenalty?(parts: Modifier[], armor: ItemOf<"armor">): void;

  /** A character has dropped to 0 hit points, or is hurt while stable. Returns the failures that death saves start with. */
  onFall?(actor: ActorState): number;
  /** The creature may have died, or come back, by any means. It can be called again for the same event. */
  onLifeOrDeath?(actor: ActorState, time: number): void;
  /** `amount` is before the hit point maximum caps it. */
  onHeal?(actor: ActorState, amount: number): void;
  /** The creature has lost hit points. */
  onHurt?(actor: ActorState): Text[];
  failuresForDamage?(amount: number): number;
  /** The creature has rolled initiative with this face of the d20. */
  onInitiative?(draft: Draft, actor: ActorState, face: number): void;
  onCombatEnd?(actor: ActorState): void;
  /** The roll that opens this creature's turn, and whether it is rolled without asking. */
  onTurnStart?(actor: ActorState): { roll: RollRequest; automatic: boolean } | undefined;

  counters?(actor: ActorState): Counter[];
  actions?(actor: ActorState): SheetButton[];
  /** Rolls that the DM can ask the party for. */
  requests?(): (SheetButton & { roll: RollRequest })[];
  commands?(): Record<string, RuleCommand>;
  consequences?(): Record<string, Consequence>;
  panels?(): Panels;
}

export type Rules = readonly Rule[];

/** Whether a rule bears on a card after its roll, so that the card must remember it. */
export function bearsOnCards(rule: Rule): boolean {
  return CARD_HOOKS.some((hook) => hook in rule);
}
