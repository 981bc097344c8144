import type { Modifier } from "../base/numbers.ts";
import type { Source } from "../base/source.ts";
import type { Refusal, Text } from "../base/text.ts";
import type { Card, DamageRoll, Operation } from "../cards/card.ts";
import type { Situation } from "../cards/create.ts";
import type { CriticalPlan, RolledPart } from "../cards/damage-roll.ts";
import type { Prepared } from "../cards/prepare.ts";
import type { RollRequest } from "../cards/request.ts";
import type { Outcome, Row } from "../cards/resolve.ts";
import type { TestResult } from "../cards/test.ts";
import type { DiceTerm } from "../dice/formula.ts";
import type { Action } from "../model/action.ts";
import type { ActorState, ItemState } from "../model/state.ts";
import type { Button } from "./panel.ts";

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
  advantage: Source[];
  disadvantage: Source[];
  /** Sources that each add a d20, of which the highest counts. */
  helpers: Source[];
  /** The sources that have each had it rolled again. The last roll stands. */
  again: Source[];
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

/** The events of a roll before it has dice, in the order in which they come. */
export interface BeforeDice {
  /** The roll is really being made, and not only shown on a sheet. A rule may put another `actor` in the roller's place. */
  beforeRoll: { readonly request: RollRequest; actor: ActorState };
  /** What using an item costs besides its slot or its uses. A `lack` refuses the use. */
  payment: {
    readonly actor: ActorState;
    readonly item: ItemState;
    readonly action: Action;
    spends: Operation[];
    lack?: Refusal;
  };
  /** The roll's modifiers, dice and advantage. Sheets prepare rolls to show them, so a rule never refuses here. */
  prepare: Prepared;
  /** The last word on a card before its dice. A rule may refuse. */
  card: { readonly card: Card; readonly roll: Prepared; readonly situation: Situation };
  /** `card` is a save or a reaction that answers `parent`. One that `counters` a spell has a test only if it needs one. */
  answer: { readonly card: Card; readonly parent: Card; readonly actor: ActorState; readonly counters: boolean };
}

/** The events of working a card out. They come again after each choice on it, under the rules that it was rolled with. */
export interface AfterDice {
  /** How the d20 is rolled. */
  d20: { readonly card: Card; readonly d20: D20 };
  /** An entry in `verdicts` decides the roll, whatever the total. Failure beats success, and the DM's word beats both. */
  verdict: { readonly card: Card; readonly result: TestResult; verdicts: boolean[] };
  /** The d20 is in, and its roller may be offered something that changes it. */
  rolled: {
    readonly card: Card;
    readonly result: TestResult & { success?: boolean };
    readonly actor: ActorState | undefined;
    offers: Offer[];
  };
  /** A save has succeeded with this face of the d20. A rule that names itself in `sparedBy` takes all the damage away. */
  saved: { readonly face: number; sparedBy?: string };
  /** An attack has hit by its own total. */
  hit: Readonly<Hit> & HitDamage;
  /** `dice` join the damage and are never multiplied. A rule that names itself in `criticalBy` makes any hit critical. */
  damageRoll: { readonly card: Card; dice: (DiceTerm & { source: string })[]; criticalBy?: string };
  /** What a critical hit does to one part of the damage. Damage that is not `rolledToHit` needed no attack roll. */
  critical: {
    readonly part: RolledPart;
    readonly damage: DamageRoll;
    readonly rolledToHit: boolean;
    plan: CriticalPlan;
  };
  /** What else applying a target's row comes to. */
  target: { readonly card: Card; readonly row: Row; operations: Operation[] };
  /** All is worked out. These `offers` never hold the roll, `withheld` has the ids of offers to take away, and `remarks` are public. */
  outcome: {
    readonly outcome: Outcome;
    readonly actor: ActorState | undefined;
    offers: Offer[];
    withheld: string[];
    remarks: Text[];
  };
  /** What the roller pays, whatever comes of the roll. */
  costs: { readonly card: Card; operations: Operation[] };
  /** What the roller gets once the result stands. */
  results: { readonly outcome: Outcome; operations: Operation[] };
}
