import * as v from "valibot";
import {
  activeEffects,
  bonus,
  isImmuneTo,
  prepare,
  Refusal,
  ruleConsequence,
  text,
  withArgs,
  type Ability,
  type ActorState,
  type Bonus,
  type Card,
  type Consequence,
  type Dice,
  type Draft,
  type Effect,
  type ItemOf,
  type ItemState,
  type Prepared,
  type RollRequest,
  type Rule,
} from "../../core/index.ts";

/** What one rule makes of a drink or a dose. */
export interface Indulgence {
  /** The DC of this creature's next helping, or nothing if the rule has no say in it. */
  dc(actor: ActorState, item: ItemState): number | undefined;
  /** What follows whatever the save shows. */
  take(draft: Draft, actor: ActorState, item: ItemState, dice: Dice): void;
  fail(draft: Draft, actor: ActorState, item: ItemState, missedBy: number): void;
}

export const POISON_SAVE = { kind: "save", ability: "con", tags: ["poison"] } satisfies RollRequest;
const RESIST = "resist-vice";
const DCs = v.record(v.string(), v.number());

export const isPoisonProof = (actor: ActorState) => isImmuneTo(actor, "poisoned");

/** Whether its sheet can make it a drink or a drug. */
export function isSubstance(item: ItemState | undefined): item is ItemOf<"consumable"> {
  return item?.type === "consumable" && !item.system.ammunition && !item.system.magical;
}

/** Disadvantage on an ability's checks, its skills and its saves. */
export function hampered(ability: Ability): Bonus[] {
  return [bonus("disadvantage", "check", ability), bonus("disadvantage", "save", ability)];
}

export function isUnder(actor: ActorState, effects: readonly string[]): boolean {
  return activeEffects(actor).some(([, { name }]) => effects.includes(name));
}

/** An effect that only keeps time. The rule gives it its meaning, so it has none while the rule is off. */
export function marker({ uuid }: ActorState, name: string, img: string, ends: Effect["ends"]): Effect {
  return { name, img, maker: uuid, conditions: [], bonuses: [], ends };
}

/** The save DC for a use that consumes the drink or drug. An attack or a check with the item has none. */
export function dcOf({ actor, usage }: Prepared, indulgence: Indulgence): number | undefined {
  const rolls = usage?.action.kind === "attack" || usage?.action.kind === "check";
  return usage && !rolls ? indulgence.dc(actor, usage.item) : undefined;
}

/** Using the item is itself the save, so that a helping takes one click. Several rules share that one roll. */
export function addSave(roll: Prepared, { id }: Pick<Rule, "id">, dc: number | undefined): void {
  if (dc === undefined) return;
  if (roll.test) {
    roll.test.dc = Math.max(roll.test.dc ?? dc, dc);
    return;
  }
  const { actor, request } = roll;
  const { rules = [] } = actor;
  // The save is prepared with the earlier rules only, since the later ones have yet to see this roll.
  const earlier = rules.slice(
    0,
    rules.findIndex((rule) => rule.id === id),
  );
  const { test, tags, choices } = prepare(actor, { ...request, ...POISON_SAVE, dc }, earlier);
  Object.assign(roll, { test, tags, choices, title: text("drug.save", { name: roll.item?.name ?? "" }) });
}

/**
 * The drink or dose is part of the card's price, and counts at once. The save's result is a separate consequence, so
 * only that runs again when the die changes.
 */
export function addConsequences(
  card: Card,
  { item }: Prepared,
  { id }: Pick<Rule, "id">,
  dc: number | undefined,
): void {
  if (dc === undefined || !item) return;
  card.spends.push({ kind: "consequence", id: `${id}-take`, args: { item: item.id } });
  const others = card.consequence?.id === RESIST ? v.parse(DCs, card.consequence.args?.dcs) : {};
  card.consequence = { id: RESIST, args: { item: item.id, dcs: { ...others, [id]: dc } } };
}

/**
 * Fails each rule whose own DC the total missed. The card itself is judged by the highest DC. If it failed with a total
 * that meets that, as by the DM's ruling, every rule's save fails.
 */
const resist: Consequence = withArgs({ item: v.string(), dcs: DCs }, (draft, roller: string, { item, dcs }, roll) => {
  if (roll.success !== false) return;
  const forced = roll.total >= Math.max(...Object.values(dcs));
  for (const [id, dc] of Object.entries(dcs))
    if (forced || roll.total < dc) ruleConsequence(draft.rules, `${id}-fail`)(draft, roller, { item, dc }, roll);
});

export function consequencesOf({ id }: Pick<Rule, "id">, indulgence: Indulgence): Record<string, Consequence> {
  const held = (draft: Draft, roller: string, wanted: string): [ActorState, ItemState] => {
    const actor = draft.actor(roller);
    const item = actor.items.find((carried) => carried.id === wanted);
    if (!item) throw new Refusal("gone");
    return [actor, item];
  };
  return {
    [RESIST]: resist,
    [`${id}-take`]: withArgs({ item: v.string() }, (draft, roller: string, { item }, { dice }) =>
      indulgence.take(draft, ...held(draft, roller, item), dice),
    ) satisfies Consequence,
    [`${id}-fail`]: withArgs({ item: v.string(), dc: v.number() }, (draft, roller: string, { item, dc }, { total }) =>
      indulgence.fail(draft, ...held(draft, roller, item), dc - total),
    ) satisfies Consequence,
  };
}
