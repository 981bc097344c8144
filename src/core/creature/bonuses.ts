import { sum } from "../base/numbers.ts";
import type { NamedSource } from "../base/source.ts";
import { collect } from "../extension/events.ts";
import { holds, type Bonus, type BonusKind, type Tag } from "../model/bonus.ts";
import { trueName } from "../extension/disguise.ts";
import type { Effect } from "../model/effect.ts";
import { isPhysical, type ActorState, type ItemOf, type ItemState } from "../model/state.ts";
import {
  activeEffects,
  CONDITION_BONUSES,
  conditionsOf,
  EXHAUSTION_BONUSES,
  exhaustionOf,
  formOf,
} from "./conditions.ts";
import { isDormant, roleOf } from "../extension/dormant.ts";

/** A bonus with where it comes from. A `name` that starts with "GRIT." is a key of the language file. */
export interface HeldBonus extends Bonus {
  name: string;
  item?: string;
  effect?: string;
  maker?: string;
}

export function isAttuned(item: ItemState): boolean {
  return !isPhysical(item) || !item.system.attunement || item.system.attuned;
}

export function isAtWork(item: ItemState): boolean {
  if (!isPhysical(item)) return item.type !== "spell";
  return (item.system.equipped || roleOf(item) === "attached") && item.system.quantity > 0 && isAttuned(item);
}

interface Gear {
  rules: ActorState["rules"];
  bonuses: HeldBonus[];
  armor: ItemOf<"armor">[];
  classes: ItemOf<"class">[];
}

/** A sheet asks for these a hundred times over, and an inventory can be long. */
const gearByList = new WeakMap<ItemState[], Gear>();

export function gearOf(actor: ActorState): Gear {
  const { items, rules } = actor;
  let gear = gearByList.get(items);
  if (!gear || gear.rules !== rules) {
    const working = items.filter((item) => isAtWork(item) && !isDormant(item, actor));
    // Two copies of one item give its bonuses once.
    const distinct = [...new Map(working.map((item) => [trueName(item), item])).values()];
    gear = {
      rules,
      bonuses: distinct.flatMap(({ id, name, system }) =>
        system.bonuses.map((bonus) => ({ ...bonus, name, item: id })),
      ),
      armor: items
        .filter((item) => item.type === "armor")
        .filter(({ system }) => system.equipped && system.quantity > 0),
      classes: items.filter((item) => item.type === "class"),
    };
    gearByList.set(items, gear);
  }
  return gear;
}

/** The tag that is true only of attacks with this weapon. It stands in for "bound", and is never stored. */
export function weaponTag(id: string): Tag {
  return `with:${id}` as Tag;
}

export function isBound({ bonuses }: Pick<Effect, "bonuses">): boolean {
  return bonuses.some(({ kind, when }) => ["pact", "dropped", "chipped"].includes(kind) || when.includes("bound"));
}

const potency = ({ bonuses }: Effect) => sum(bonuses.map(({ value }) => Math.abs(Number(value)) || 1));

/**
 * The bonuses of a creature's effects. Of two effects with one name, only the stronger counts, or else the one that
 * ends later. Marks such as Hunter's Mark count once for each maker.
 */
function fromEffects(actor: ActorState): HeldBonus[] {
  const effects = activeEffects(actor)
    .flatMap(([id, effect]) => (effect.bonuses.length ? { id, ...effect } : []))
    .toSorted((a, b) => potency(a) - potency(b) || (a.ends.time ?? 0) - (b.ends.time ?? 0) || a.id.localeCompare(b.id));
  const distinct = new Map(
    effects.map((effect) => [effect.name + (holds(effect, "marked") ? effect.maker : ""), effect]),
  );
  return [...distinct.values()].flatMap(({ id, name, maker, bonuses, weapon = "" }) =>
    bonuses.map((bonus) => {
      const when =
        bonus.kind === "pact"
          ? [weaponTag(weapon)]
          : bonus.when.map((tag) => (tag === "bound" ? weaponTag(weapon) : tag));
      return { ...bonus, when, name, maker, effect: id };
    }),
  );
}

function allBonuses(actor: ActorState): HeldBonus[] {
  // Gear melds into a borrowed form, and does nothing there.
  const melded = formOf(actor) ? new Set(actor.items.filter(isPhysical).map(({ id }) => id)) : undefined;
  const own = [...gearOf(actor).bonuses.filter(({ item = "" }) => !melded?.has(item)), ...fromEffects(actor)];
  const immune = new Set<string>([
    ...actor.system.traits.ci.value,
    ...own.filter(({ kind, when }) => kind === "conditionImmunity" && !when.length).map(({ value }) => value),
  ]);
  const named = (id: string, bonuses: Bonus[] = []) =>
    immune.has(id) ? [] : bonuses.map((bonus) => ({ ...bonus, name: `GRIT.condition.${id}` }));
  return [
    ...own,
    ...[...conditionsOf(actor)].flatMap((id) => named(id, CONDITION_BONUSES[id])),
    ...named("exhaustion", EXHAUSTION_BONUSES.slice(0, exhaustionOf(actor)).flat()),
  ];
}

function stateTags(actor: ActorState): Tag[] {
  const worn = gearOf(actor).armor.map(({ system }) => system.category);
  const tags: Tag[] = [worn.some((category) => category !== "shield") ? "armored" : "unarmored"];
  if (actor.statuses.bloodied) tags.push("bloodied");
  if (!worn.includes("shield")) tags.push("noShield");
  if (!worn.includes("heavy")) tags.push("noHeavyArmor");
  return tags;
}

const held = new WeakMap<ActorState, { from: unknown[]; bonuses: HeldBonus[] }>();

/** The list is kept for as long as all that it was made from stays the same. */
function heldBy(actor: ActorState): HeldBonus[] {
  const { items, statuses, effects, system, rules } = actor;
  const from = [
    items,
    system.attributes.hp.value === 0,
    system.attributes.exhaustion,
    ...Object.entries(statuses).flat(),
    ...Object.values(effects),
    ...Object.values(system.house),
    JSON.stringify(system.ruleState),
    ...Object.values(system.currency),
    actor.fighting,
    rules,
  ];
  const kept = held.get(actor);
  if (kept?.from.length === from.length && kept.from.every((value, index) => value === from[index]))
    return kept.bonuses;
  // A rule's `bonuses` may read a score, which calls this again. The list is cached first, so that such a call gets the
  // creature's own bonuses and does not recurse for ever.
  const fresh = { from, bonuses: allBonuses(actor) };
  held.set(actor, fresh);
  return (fresh.bonuses = [...fresh.bonuses, ...collect(rules, (rule) => rule.bonuses?.(actor))]);
}

/** The creature's bonuses of one kind that count when `tags` are true. */
export function bonusesOf(actor: ActorState, kind: BonusKind, tags: readonly Tag[] = []): HeldBonus[] {
  const ofKind = heldBy(actor).filter((bonus) => bonus.kind === kind);
  if (!ofKind.some(({ when }) => when.length)) return ofKind;
  const truths = new Set([...tags, ...stateTags(actor)]);
  return ofKind.filter(({ when }) => when.every((tag) => truths.has(tag)));
}

export function has(actor: ActorState, kind: BonusKind, tags?: readonly Tag[]): boolean {
  return bonusesOf(actor, kind, tags).length > 0;
}

export function isImmuneTo(actor: ActorState, condition: string, origin?: readonly Tag[]): boolean {
  return (
    actor.system.traits.ci.value.some((id) => id === condition) ||
    bonusesOf(actor, "conditionImmunity", origin).some(({ value }) => value === condition)
  );
}

/** What gives these bonuses, each named once. */
export function sourcesOf(bonuses: readonly Pick<HeldBonus, "name">[]): NamedSource[] {
  return [...new Set(bonuses.map(({ name }) => name))].map((name) => ({ name }));
}

/** The first source of such a bonus. */
export function sourceOf(actor: ActorState, kind: BonusKind, tags?: readonly Tag[]): NamedSource | undefined {
  return sourcesOf(bonusesOf(actor, kind, tags))[0];
}
