import { forDM, Refusal, text, type Text } from "../base/text.ts";
import { overspent, type Economy } from "../combat/economy.ts";
import type { Draft } from "../commands/draft.ts";
import { has, isAttuned } from "../creature/bonuses.ts";
import { activeEffects } from "../creature/conditions.ts";
import { isDormant } from "../extension/dormant.ts";
import { isDying } from "../creature/dying.ts";
import { nextHitDie } from "../creature/hit-dice.ts";
import { bearsOnCards, emit } from "../extension/events.ts";
import { isLeftOut, withoutFailingRules } from "../extension/failures.ts";
import type { Rules } from "../extension/rule.ts";
import { itemCondition } from "../items/items.ts";
import type { Tag } from "../model/bonus.ts";
import { isPhysical, type ActorState } from "../model/state.ts";
import { momentOf, type Now } from "../time/time.ts";
import { checkAffordable } from "./affordable.ts";
import { ifAny, MOST_TARGETS, type Card, type DamageRoll, type Target } from "./card.ts";
import { childKey, copyCard } from "./children.ts";
import { activationOf, cardEffects, restored, sharedHealing, takesTargets, usedUp, warningsOf } from "./create-use.ts";
import { creaturesOf } from "./creatures.ts";
import { answeredBy } from "./owed.ts";
import { saveOf } from "./prepare-item.ts";
import { ridersOf } from "./prepare-riders.ts";
import { prepare, type Prepared } from "./prepare.ts";
import type { RollRequest } from "./request.ts";
import { againstOf, reactionsOf, targetOf, type Aim } from "./targets.ts";
import { termsOn } from "./terms.ts";
import { isCasting, isOnSelf, isShaped, type Usage } from "./usage.ts";

/** What a card needs to know besides its roller and its request. */
export interface Situation {
  id: string;
  now: Now;
  blind?: boolean;
  /** The creatures that an action is aimed at. Rays go to them in turn, so one may be named several times. */
  aims?: readonly Aim[];
  /** The foes who could see a spell cast. */
  foes?: readonly Aim[];
  /** An able foe is beside the roller. */
  foeNear?: boolean;
  spent?: Economy;
  /** For reading the rest of the game. A roll within another's card has none. */
  game?: Draft;
}

/** One row for each creature, however many of its tokens are targeted. */
export function distinctTargets(targets: readonly Target[]): Target[] {
  const distinct = [...new Map(targets.map((target) => [target.uuid, target])).values()];
  if (distinct.length > MOST_TARGETS) throw new Refusal("tooManyTargets", { limit: MOST_TARGETS });
  return distinct;
}

function blank(title: Text, actor: Card["actor"], { id, blind }: Pick<Situation, "id" | "blind">, rules: Rules): Card {
  const kept = rules
    .filter(bearsOnCards)
    .map(({ id: rule, value, options }) => ({ id: rule, value, ...(Object.keys(options).length && { options }) }));
  return {
    id,
    title,
    actor,
    blind: blind || undefined,
    spends: [],
    targets: [],
    dice: {},
    choices: {},
    rules: kept,
    done: [],
  };
}

const NOBODY = { uuid: "", name: "", player: false };

/** The DM's call for a roll from several creatures, all answered on this one card. */
export function askCard(ask: RollRequest, aims: readonly Aim[], situation: Situation, rules: Rules): Card {
  const [first] = aims;
  if (!first) throw new Refusal("noParty");
  const { title } = prepare(first.actor, ask, rules);
  return {
    ...blank(title, NOBODY, situation, rules),
    ask,
    targets: distinctTargets(aims.map((aim) => targetOf(aim, rules))),
  };
}

/** Damage or healing that comes from no creature, such as a trap's. */
export function damageCard(damage: DamageRoll, aims: readonly Aim[], situation: Situation, rules: Rules): Card {
  const card = blank(text(damage.healing ? "kind.healing" : "kind.damage"), NOBODY, situation, rules);
  return { ...card, damage, targets: distinctTargets(aims.map((aim) => targetOf(aim, rules))) };
}

/** Refuses what the actor cannot do or pay for. */
export function checkPossible({ actor, item, usage }: Prepared, request: RollRequest, rules: Rules): void {
  const { name } = actor;
  if (request.kind === "death" && !isDying(actor)) throw new Refusal("notDying", { name });
  if (request.kind === "hitDie" && !nextHitDie(actor, request.faces)) throw new Refusal("noHitDice", { name });
  if (!item) return;
  if (isDormant(item, actor)) throw new Refusal("dormant", { name: item.name });
  if (itemCondition(item, rules).destroyed) throw new Refusal("destroyed", { name: item.name });
  if (!usage && isPhysical(item) && item.system.quantity < 1) throw new Refusal("noneLeft", { name: item.name });
  if (usage && !isAttuned(item) && item.system.actions.length && !usage.tags.includes("weapon"))
    throw new Refusal("notAttuned", { name: item.name });
  if (usage?.payment.lack) throw usage.payment.lack;
}

/** A twinned spell with no attack roll needs no second ray: its one roll is for both targets. */
export function rayCount(usage: Usage): number {
  const { action, payment } = usage;
  const count = action.count + action.countScaling * payment.steps;
  return count === 1 && action.kind === "attack" && isShaped(usage, "twinned") ? 2 : count;
}

/** The rolls of one attack, ray or blast, against these creatures. */
function strike(
  card: Card,
  plain: Prepared,
  usage: Usage,
  aims: readonly Aim[],
  situation: Situation,
  rules: Rules,
): Card {
  const { actor, action, request } = usage;
  const against = aims[0] && againstOf(aims[0], actor.uuid, usage.tags);
  const { test, damage } = against
    ? prepare(actor, request, rules, against)
    : copyCard({ ...card, test: plain.test, damage: plain.damage });
  if (test && situation.foeNear && usage.tags.includes("ranged")) test.disadvantage.push("foeNear");
  const blast: Tag[] = damage?.spell && !damage.healing ? ["spellDamage"] : [];
  const riders =
    action.kind === "attack" || blast.length
      ? ridersOf(
          usage,
          [...usage.tags, ...(against?.tags ?? []), ...blast],
          damage,
          situation.spent?.riders ?? [],
          situation.now,
          rules,
        )
      : [];
  const save = saveOf(usage);
  const targets = distinctTargets(
    aims.map((aim) => ({ ...targetOf(aim, rules, usage), ...termsOn({ ...card, damage, save }, aim.actor) })),
  );
  const escapes = usage.item.id === "basic-escape";
  // With nobody targeted, an escape is against a fixed DC, which is the DM's to judge.
  const contest = (action.kind === "check" && action.check.contest && (!escapes || aims.length > 0)) || undefined;
  const grip = escapes
    ? activeEffects(actor).find(([, { conditions }]) => conditions.includes("grappled"))?.[0]
    : undefined;
  return {
    ...card,
    test,
    damage,
    targets,
    contest,
    melee: usage.tags.includes("melee") || undefined,
    ends: grip ? { effect: grip, on: "success" } : undefined,
    save,
    cures: ifAny(action.cures),
    riders: ifAny(riders),
  };
}

function useCard(base: Card, roll: Prepared, usage: Usage, situation: Situation, rules: Rules): Card {
  const { actor, action, payment } = usage;
  const aims = takesTargets(action) ? (isOnSelf(action) ? [{ actor }] : (situation.aims ?? [])) : [];
  const warnings = warningsOf(usage, aims);
  const watchers = (isCasting(usage) && !isShaped(usage, "subtle") ? (situation.foes ?? []) : []).flatMap((foe) => {
    const reactions = reactionsOf(foe, "spell", rules);
    return reactions ? [{ uuid: foe.actor.uuid, name: foe.token?.name ?? foe.actor.name, reactions }] : [];
  });
  const card: Card = {
    ...base,
    activation: activationOf(usage),
    level: payment.level,
    creatures: creaturesOf(usage),
    warnings: ifAny(warnings),
    watchers: ifAny(watchers),
    effects: cardEffects(usage, base.id, situation.now),
    spends: [
      ...payment.spends,
      ...(usage.request.free ? [] : restored(usage)),
      ...sharedHealing(usage, aims),
      ...usedUp(actor, roll.tags, usage, aims),
    ],
  };
  const count = rayCount(usage);
  if (count === 1) return strike(card, roll, usage, aims, situation, rules);
  // What a rule adds to one roll goes to the first ray.
  const rays = Array.from({ length: count }, (_, index) => {
    const ray = {
      ...base,
      id: `${base.id}.${index}`,
      title: text("title.ray", { number: index + 1 }),
      item: undefined,
      rules: [],
      dice: {},
      done: [],
      choices: index ? {} : base.choices,
      consequence: undefined,
    };
    const effects = card.effects?.filter(({ self }) => !self);
    return {
      kind: "ray" as const,
      key: childKey("ray", index),
      card: strike({ ...ray, effects }, roll, usage, aims.slice(index % aims.length).slice(0, 1), situation, rules),
    };
  });
  return { ...card, choices: {}, effects: card.effects?.filter(({ self }) => self), children: rays };
}

export function warn(card: Card, warning: Text): void {
  card.warnings = [...(card.warnings ?? []).filter(({ key }) => key !== warning.key), warning];
}

/**
 * The request with the slot and the ammunition that were picked for it, so that a correction remakes the card with the
 * same ones.
 */
function asPaid(request: RollRequest, usage: Usage | undefined): RollRequest {
  if (request.kind !== "use" || !usage) return request;
  const { spends, ammunition } = usage.payment;
  const paid = spends.find((spend) => spend.kind === "slot");
  const slot = paid && (paid.key === "pact" ? "pact" : paid.level);
  return { ...request, slot: slot ?? request.slot, ammunition: ammunition?.id ?? request.ammunition };
}

function makeCard(shown: ActorState, request: RollRequest, situation: Situation, rules: Rules): Card {
  const { actor } = emit(rules, "beforeRoll", { request, actor: shown });
  const roll = prepare(actor, request, rules);
  checkPossible(roll, request, rules);
  const { title, item, test, damage, choices, usage } = roll;
  if (test?.kind === "save" && has(actor, "succeeds", roll.tags)) choices.result = "success";
  const { turn } = situation.now;
  const base: Card = {
    ...blank(title, { uuid: actor.uuid, name: actor.name, player: actor.type === "character" }, situation, rules),
    item: item && { uuid: item.uuid, img: item.img },
    moment: turn && { combat: turn.combat, at: momentOf(turn) },
    choices,
    consequence: request.consequence,
    answers: answeredBy(actor, request),
  };
  const plain = { test, damage, hitDie: request.kind === "hitDie" || undefined, ends: request.ends };
  const card = usage
    ? useCard(base, roll, usage, situation, rules)
    : { ...base, ...plain, spends: usedUp(actor, roll.tags, undefined, []) };
  card.request = asPaid(request, usage);
  emit(rules, "card", { card, roll, situation });
  const over = situation.spent && card.activation && overspent(actor, card.activation, situation.spent);
  if (over) warn(card, over);
  const costs = emit(rules, "costs", { card: { ...base, test }, operations: [] });
  for (const cost of costs.operations) checkAffordable(cost, actor);
  for (const { id } of rules.filter(isLeftOut)) warn(card, forDM(text("card.ruleLeftOut", { id })));
  return card;
}

/** A card with no dice yet. */
export function createCard(actor: ActorState, request: RollRequest, situation: Situation, rules: Rules): Card {
  return withoutFailingRules(() => makeCard(actor, request, situation, rules));
}
