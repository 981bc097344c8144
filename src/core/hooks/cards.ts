import type { Card, DamageRoll, Operation, Test } from "../cards/card.ts";
import type { Situation } from "../cards/create.ts";
import type { CriticalPlan, RolledPart } from "../cards/damage-roll.ts";
import type { Prepared } from "../cards/prepare.ts";
import type { Outcome, Row } from "../cards/resolve.ts";
import type { TestResult } from "../cards/test.ts";
import type { Draft } from "../commands/draft.ts";
import type { DiceTerm } from "../dice/formula.ts";
import type { ActorState } from "../model/state.ts";
import type { Modifier } from "../base/numbers.ts";
import type { Button, Label } from "../extension/panel.ts";
import type { Text } from "../base/text.ts";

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

/** A button that a rule puts on a card. While one that `holds` is open, nothing follows from the roll. */
export interface Offer {
  id: string;
  /** The words on the button, where its id does not name them. */
  label?: Text;
  holds?: boolean;
  dm?: boolean;
  /** The creature whose owner may press it, if that is not the roller. */
  of?: string;
  /** Offers with the same words here are shown as one menu. */
  menu?: Text;
  /** It changes nothing on this card, but does this. */
  button?: Button;
}

export interface D20 {
  advantage: string[];
  disadvantage: string[];
  /** Sources that each add a d20, of which the highest counts. */
  helpers: string[];
  /** The sources that have each had it rolled again. The last roll stands. */
  again: string[];
  /** Faces that count as another face. */
  swaps: { source: string; from: number; to: number }[];
  /** Dice that are added after the roll. */
  dice: (DiceTerm & { source: string })[];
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

/** What a rule can do to a card that has been rolled. The card remembers such a rule, with its options. */
export interface CardHooks {
  adjustD20?(d20: D20, card: Card): void;
  /** Whether the die decides the roll, whatever the total and the DC. The DM's word still comes first. */
  decides?(card: Card, result: TestResult): boolean | undefined;
  /** Whether a successful save with this face escapes even half the damage. */
  spares?(face: number): boolean;
  offers?(card: Card, result: TestResult & { success?: boolean }, actor: ActorState | undefined): Offer[];
  /** Offers that hang on the whole outcome. None of them holds. */
  laterOffers?(outcome: Outcome, actor: ActorState | undefined): Offer[];
  withholds?(offer: Offer, card: Card): boolean;
  /** What the roller pays, whatever comes of the roll. */
  costs?(card: Card): Operation[];
  /** What the roller gets once the result stands. */
  results?(card: Card, success: boolean | undefined, outcome: Outcome): Operation[];
  /** What else applying a row comes to. */
  onTarget?(card: Card, row: Row): Operation[];
  /** Lines for everyone who can see the card. */
  remarks?(outcome: Outcome): Text[];
  /** Whether any hit is a critical one. */
  forcesCritical?(card: Card): boolean;
  critical?(part: RolledPart, damage: DamageRoll): CriticalPlan;
  /** The same for damage that needs no attack roll. */
  saveCritical?(part: RolledPart): CriticalPlan;
  adjustDamage?(damage: HitDamage, attack: Hit): void;
  /** Dice that join the damage after any critical hit, and are never multiplied. */
  damageDice?(card: Card): (DiceTerm & { source: string })[];
}

export const CARD_HOOKS = [
  "adjustD20",
  "decides",
  "spares",
  "offers",
  "laterOffers",
  "withholds",
  "costs",
  "results",
  "onTarget",
  "remarks",
  "forcesCritical",
  "critical",
  "saveCritical",
  "adjustDamage",
  "damageDice",
] as const satisfies (keyof CardHooks)[];

/** What a rule can do before a card has dice. */
export interface RollHooks {
  rollOptions?(actor: ActorState, test: Test): RollOption[];
  /** Options that hang on what is used and where. They are not offered for a save or a reaction on another's card. */
  useOptions?(roll: Prepared, choosing: Choosing): RollOption[];
  /** Sheets prepare rolls to show them, so this never refuses. */
  prepareRoll?(roll: Prepared): void;
  /** The last word on a card before its dice. It may refuse. */
  finishCard?(card: Card, roll: Prepared, situation: Situation): void;
  /** `counter` is the card of a reaction that counters `spell`. It has a test only if it needs a check. */
  finishCounter?(counter: Card, spell: Card, actor: ActorState): void;
  /** Damage parts that are marked pure are so. */
  pure?(): { unstoppable: boolean };
}
