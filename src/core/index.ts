// The one module that rules import. What is not named here is core's own, and can change without notice.

// Writing a rule
export type { EntryName } from "./extension/character-events.ts";
export type { Counter } from "./extension/counters.ts";
export { isVeiled, trueName, unveiled, type Disguise } from "./extension/disguise.ts";
export { isDormant } from "./extension/dormant.ts";
export { collect, emit, type Events, type Listeners } from "./extension/events.ts";
export { consequenceOf } from "./extension/names.ts";
export type { Button, Field, Label, Line, Panel, Panels, Prompt, StoredField, View } from "./extension/panel.ts";
export { registerRule, rulesById } from "./extension/registry.ts";
export type { Offer } from "./extension/roll-events.ts";
export {
  Args,
  Rolled,
  ruleCommand,
  ruleConsequence,
  withArgs,
  type Consequence,
  type RuleCommand,
} from "./extension/rule-commands.ts";
export { changeState, stateOf } from "./extension/rule-state.ts";
export {
  defineRule,
  type Choosing,
  type Options,
  type OptionValue,
  type RollOption,
  type Rule,
  type Rules,
  type SheetButton,
} from "./extension/rule.ts";

// Numbers and words
export { idFrom } from "./base/ids.ts";
export { parseInput } from "./base/input.ts";
export { clamp, keysOf, recordOf, signed, sum, sumOf, type Modifier } from "./base/numbers.ts";
export { Source } from "./base/source.ts";
export { about, forDM, Refusal, sayingAbout, text, Text } from "./base/text.ts";

// Stored data
export { Action, DamagePart } from "./model/action.ts";
export { DEATH_SAVES } from "./model/actor.ts";
export { Bonus, tagKey, type BonusKind, type Tag } from "./model/bonus.ts";
export { copyOf, StoredItem } from "./model/changes.ts";
export {
  ABILITIES,
  ARMOR_CATEGORIES,
  COINS,
  COINS_PER_POUND,
  CONDITIONS,
  DAMAGE_TYPES,
  ITEM_TYPES,
  PHYSICAL_DAMAGE,
  RARITIES,
  SCHOOLS,
  SIZES,
  SKILLS,
  SLOT_KEYS,
  type Ability,
  type DamageType,
  type Skill,
  type SlotKey,
} from "./model/config.ts";
export { Effect } from "./model/effect.ts";
export {
  choice,
  choiceOrBlank,
  decimal,
  flag,
  listOf,
  modifier,
  moment,
  rowsOf,
  setOf,
  whole,
  words,
} from "./model/fields.ts";
export type { ActorHouse, ItemHouse, Values, WorldHouse } from "./model/house.ts";
export { ACTION, EFFECT, ITEMS } from "./model/initial.ts";
export { withoutRow, withRow } from "./model/rows.ts";
export {
  isPhysical,
  type ActorState,
  type ItemOf,
  type ItemState,
  type PhysicalItem,
  type PhysicalSystem,
} from "./model/state.ts";

// Dice
export { diceWithin, draw, NeedDice, within, type Dice } from "./dice/dice.ts";
export { parseFormula, type DiceTerm } from "./dice/formula.ts";
export { rollTerms } from "./dice/rolled-dice.ts";
export { drawingFrom, drawnOffers } from "./dice/tables.ts";

// Time
export { daysSince, present } from "./time/clock.ts";
export { endsOf, SECONDS } from "./time/time.ts";

// The map
export {
  areOpposite,
  isBlocked,
  isWalled,
  overlap,
  pieceOf,
  rangeBetween,
  shifted,
  STEP,
  stepAway,
  type Board,
  type Piece,
} from "./map/board.ts";
export { distanceBetween, type Point } from "./map/geometry.ts";

// Creatures
export { abilityModifier, abilityScore, levelOf, proficiencyBonus, proficiencyPart } from "./creature/abilities.ts";
export { bonusesOf, has, isImmuneTo, type HeldBonus } from "./creature/bonuses.ts";
export {
  activeEffects,
  bonus,
  canAct,
  CONDITION_BONUSES,
  conditionsOf,
  effectsOn,
  EXHAUSTION,
  exhaustionOf,
} from "./creature/conditions.ts";
export { getUp, isDead, isDying } from "./creature/dying.ts";
export { hitDiceOf, nextHitDie } from "./creature/hit-dice.ts";
export { grantTemporary, heal, maxHitPoints } from "./creature/hit-points.ts";
export { setToolTraining, toolTraining, trainedTools } from "./creature/tool-training.ts";
export { formulaFor, highest, identifierOf } from "./creature/values.ts";

// Items and coin
export { canPay, inGold, pay, purseWorth, roundGold, type Purse } from "./items/coin.ts";
export { armorHitPoints, weaponHitPoints } from "./items/durability.ts";
export { carriedWeight, contentsOf, findStack, itemCondition, weightOf, wornArmor } from "./items/items.ts";
export { rollFormula } from "./items/recovery.ts";

// Magic
export { canCastAsRitual, isReady, slotLevel, slotsFor, spellAbility } from "./magic/slots.ts";

// Checks and armour class
export { armorClass } from "./stats/armor-class.ts";
export { checkBasis, initiativeBasis, modifiersOf, skillBasis } from "./stats/checks.ts";
export { passiveOf, speedOf } from "./stats/derive.ts";

// Effects
export { addEffect, cure, endEffect, endEffects } from "./effects/lasting.ts";
export { weaponsOf } from "./effects/put-on.ts";

// Damage and rests
export { harm } from "./health/harm.ts";
export {
  ableToRest,
  canRest,
  halfHitDice,
  restTogether,
  usualGains,
  type Gains,
  type RestKind,
  type RestOrder,
  type RestPlan,
} from "./health/rest.ts";

// Combat
export {
  checkMovement,
  hasMoved,
  roundOrder,
  stanceOf,
  type Fight,
  type Fighter,
  type Stance,
} from "./combat/fight.ts";

// Cards
export { basic, basicsOf, PLAIN_ACTION } from "./cards/basic-actions.ts";
export { chanceOf } from "./cards/card-odds.ts";
export { Card, DamageRoll, DiceTerms, Modifiers, Operation, Test } from "./cards/card.ts";
export { family } from "./cards/children.ts";
export { choiceId, readChoice } from "./cards/choice-ids.ts";
export { addOption, Choices, choose, hasOption, pickedValue, pickedValues } from "./cards/choices.ts";
export { createCard, warn, type Situation } from "./cards/create.ts";
export type { CriticalPlan, RolledPart } from "./cards/damage-roll.ts";
export { judge } from "./cards/judge.ts";
export { meleeAttacks, reachOf } from "./cards/melee.ts";
export { partsOf } from "./cards/parts.ts";
export type { Payment } from "./cards/payment.ts";
export { effectsOf } from "./cards/prepare-item.ts";
export { ridersAtHand } from "./cards/prepare-riders.ts";
export { prepare, testOf, withRequested, type Prepared } from "./cards/prepare.ts";
export { concentrationSave, RollRequest, type Use } from "./cards/request.ts";
export { resolve, type Outcome, type Row } from "./cards/resolve.ts";
export { ADJACENT, targetOf, typesOf, type Aim } from "./cards/targets.ts";
export { isCasting } from "./cards/usage.ts";

// Commands
export { exhaust } from "./commands/commands.ts";
export { Draft, type SceneObject, type WorldState } from "./commands/draft.ts";

// Building characters
export { RARE_LANGUAGES, unmetScores, wordsOf } from "./builder/grant.ts";
export { classToChange, HIGHEST_LEVEL } from "./builder/progress.ts";
