import type { Card, DamageRoll, Effect, Test } from "./cards/card.ts";
import type { CriticalPlan, RolledPart } from "./cards/damage-roll.ts";
import type { RollRequest } from "./cards/request.ts";
import type { TestResult } from "./cards/test.ts";
import type { Draft, Pool } from "./draft.ts";
import type { ActorState, ItemOf, ItemState, PhysicalItem } from "./model.ts";
import type { Modifier } from "./numbers.ts";
import type { RestKind } from "./rest.ts";
import type { Text } from "./text.ts";

export type OptionValue = number | boolean | string;
export type Options = Record<string, OptionValue>;

/** A roll that is being put together, before any die. */
export interface Preparation {
  actor: ActorState;
  item?: ItemState;
  test?: Test;
  damage?: DamageRoll;
  choices: string[];
}

/** A choice that a rule puts before a roll. One that is `pressing` opens the dialog unasked. */
export interface RollOption {
  id: string;
  pressing?: boolean;
}

/** A button that a rule puts on a card. While one that `holds` is open, nothing follows from the roll. */
export interface Offer {
  id: string;
  /** The words on the button, where its id does not name them. */
  label?: Text;
  holds?: boolean;
  dm?: boolean;
}

export interface D20 {
  advantage: string[];
  disadvantage: string[];
  /** Faces that count as another face. */
  swaps: { source: string; from: number; to: number }[];
}

export interface Hit {
  /** The attack total less the AC. */
  margin: number;
  critical: boolean;
}

export interface HitDamage {
  /** The sources that each add a plain roll of the attack's own dice. */
  extraRolls: string[];
  factors: Modifier[];
}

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
  /** Tokens that are marked, such as called-in stress. */
  marked?: number;
}

/** A button that a rule puts on a sheet. It rolls, or runs the rule's command of the same id. */
export interface ActorAction {
  id: string;
  icon: string;
  dm?: boolean;
  roll?: RollRequest;
}

export interface RuleCommand {
  dm?: boolean;
  run(draft: Draft, actor: string | undefined): void;
}

export interface PoolView {
  count: number;
  size: number;
  faces: number;
  /** The dice that a scene can be given. */
  choices: readonly number[];
  /** The chance, from 0 to 1, that rolling the pool now brings a complication. */
  chance: number;
}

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
}

/**
 * A house rule. Its functions never roll and never write: they add labelled entries, which core combines in one fixed
 * order, or change a draft, from which core makes the receipt. `options` holds the table's values while it is in force.
 */
export interface Rule<O extends Options = Options> {
  id: string;
  /** Rules that exclude each other share an id and differ in this. */
  value?: string;
  options: O;
  /** The range of each number option, and the values of each text option. */
  limits?: Record<string, { min: number; max: number } | readonly (string | number)[]>;

  itemCondition?(condition: ItemCondition, item: PhysicalItem): void;
  /** `bonus` is what the armour or shield adds to an AC of 10. */
  adjustArmor?(parts: Modifier[], armor: ItemOf<"armor">, bonus: number): void;
  adjustCheckPenalty?(parts: Modifier[], armor: ItemOf<"armor">): void;

  rollOptions?(actor: ActorState, test: Test): RollOption[];
  prepareRoll?(roll: Preparation): void;
  adjustD20?(d20: D20, card: Card): void;
  offers?(card: Card, result: TestResult & { success?: boolean }, actor: ActorState | undefined): Offer[];
  /** What the roller pays, whatever comes of the roll. */
  costs?(card: Card): Effect[];
  /** What the roller gets once the result stands. */
  results?(card: Card, success: boolean | undefined): Effect[];
  critical?(part: RolledPart, damage: DamageRoll): CriticalPlan;
  adjustDamage?(damage: HitDamage, attack: Hit): void;

  /** A character has dropped to 0 hit points. Returns the failures that their death saves start with. */
  onFall?(actor: ActorState): number;
  failuresForDamage?(amount: number): number;
  onRest?(actor: ActorState, kind: RestKind): void;
  onPartyRest?(draft: Draft, actors: string[], kind: RestKind): void;
  /** The roll that opens this creature's turn, and whether it is rolled without asking. */
  onTurnStart?(actor: ActorState): { roll: RollRequest; automatic: boolean } | undefined;

  feats?(terms: FeatTerms): void;
  /** The levels that a new character may start at, the usual one first. `party` has the other characters' levels. */
  startingLevels?(party: readonly number[]): number[];
  hitDieRerolls?(roll: { faces: number; value: number }): Reroll[];
  progress?(actor: ActorState): Progress;

  counters?(actor: ActorState): Counter[];
  actions?(actor: ActorState): ActorAction[];
  /** Rolls that the DM can ask the party for. */
  requests?(): (ActorAction & { roll: RollRequest })[];
  commands?(): Record<string, RuleCommand>;
  pool?(pool: Pool, scene: string): PoolView;
}

export type Rules = readonly Rule[];

/** Whether a rule bears on a card after its roll, so that the card must remember it. */
export function bearsOnCards(rule: Rule): boolean {
  return (["adjustD20", "offers", "costs", "results", "critical", "adjustDamage"] as const).some(
    (hook) => hook in rule,
  );
}
