import { bonusesOf } from "../creature/bonuses.ts";
import { activeEffects, canAct } from "../creature/conditions.ts";
import { SIZES, SLOT_KEYS } from "../model/config.ts";
import { idFrom } from "../base/ids.ts";
import { untrainedArmor } from "../items/items.ts";
import type { ActorState } from "../model/state.ts";
import type { Action } from "../model/action.ts";
import type { Tag } from "../model/bonus.ts";
import { keysOf } from "../base/numbers.ts";
import { Refusal, text, type Text } from "../base/text.ts";
import { SECONDS, type Now } from "../time/time.ts";
import { formulaFor, formulaOrNothing, highest, identifierOf } from "../creature/values.ts";
import { ifAny, type Card, type Operation } from "./card.ts";
import { runningSpell } from "./payment.ts";
import { effectsOf, endsFor } from "./prepare-item.ts";
import { ADJACENT, bearingOn, type Aim } from "./targets.ts";
import { isCasting, isOnSelf, isShaped, type Usage } from "./usage.ts";

const CONTESTS = ["basic-grapple", "basic-shove", "basic-push"];

/** Whether anything in it is done to another creature. */
export function takesTargets(action: Action): boolean {
  const { kind, parts, effects, cures, save, check } = action;
  const buttons =
    parts.length > 0 || cures.length > 0 || (!isOnSelf(action) && effects.some(({ on }) => on === "target"));
  return buttons || kind === "attack" || save.ability !== "" || (kind === "check" && check.contest);
}

export function activationOf(usage: Usage): NonNullable<Card["activation"]> {
  const { actor, item, action, request, tags } = usage;
  const quick = request.offHand || (action.activation === "action" && isShaped(usage, "quickened"));
  const type = request.activation ?? (request.ritual ? "long" : quick ? "bonus" : action.activation);
  const attack = tags.includes("weapon") || CONTESTS.includes(item.id);
  return {
    type,
    attack: attack || undefined,
    per: attack ? highest(actor, "attacks", tags)?.value : undefined,
    dash: item.id === "basic-dash" || action.id === "dash" || undefined,
    cost: type === "legendary" ? action.legendaryCost : undefined,
  };
}

/** The id of a card's effect. It is made from the card's id, so two castings of one spell never share an id. */
export function effectId(card: Pick<Card, "id">, index: number): string {
  return idFrom(card.id).slice(0, 14) + index.toString(36).padStart(2, "0");
}

/** Concentration comes first among a card's effects, and lasts as the spell's heading or its longest effect says. */
export function cardEffects(usage: Usage, id: string, now: Now): Card["effects"] {
  const { actor, item, action } = usage;
  const isSpell = item.type === "spell";
  const concentrates = isSpell ? item.system.concentration : action.concentration;
  // A later use of a running spell is part of the concentration that the caster already has.
  const later = isSpell && action.pay.with === "none";
  const running = later ? runningSpell(actor, item)?.[0] : undefined;
  const starts = concentrates && !(later && item.system.actions[0] !== action);
  const effects = effectsOf(usage, now, starts ? effectId({ id }, 0) : running);
  if (!starts) return ifAny(effects);
  const [, amount, unit] = (isSpell && /(\d+) *(round|minute|hour|day)/i.exec(item.system.duration)) || [];
  const span = keysOf(SECONDS).find((known) => known === unit?.toLowerCase());
  const longest = effects
    .filter(({ instant, state }) => !instant && state.focus)
    .map(({ state }) => state.ends)
    .toSorted((a, b) => (b.time ?? Infinity) - (a.time ?? Infinity))[0];
  const ends = span ? endsFor(usage, { amount: Number(amount), unit: span }, now) : (longest ?? {});
  return [
    {
      self: true,
      state: {
        name: item.name,
        img: item.img,
        maker: actor.uuid,
        conditions: ["concentrating"],
        bonuses: [],
        ends,
        level: usage.payment.level,
      },
    },
    ...effects,
  ];
}

/** The effects that this roll uses up: the roller's, such as Help, and the targets', such as Guiding Bolt's light. */
export function usedUp(
  actor: ActorState,
  tags: readonly Tag[],
  usage: Usage | undefined,
  aims: readonly Aim[],
): Operation[] {
  const fleeting = (bearer: ActorState, held: { effect?: string }[]) => [
    ...new Set(held.flatMap(({ effect = "" }) => (bearer.effects[effect]?.endsOn === "roll" ? [effect] : []))),
  ];
  const harms = usage && usage.action.parts.length > 0 && !["healing", "temporary"].includes(usage.action.kind);
  const own = [
    ...(tags.length ? (["roll", "advantage", "disadvantage", "succeeds"] as const) : []).flatMap((kind) =>
      bonusesOf(actor, kind, tags),
    ),
    ...(harms ? (["damage", "maximized"] as const).flatMap((kind) => bonusesOf(actor, kind, usage.tags)) : []),
  ];
  const theirs =
    usage?.action.kind === "attack"
      ? aims.flatMap((aim) => {
          const { exposed, guarded } = bearingOn(aim, usage);
          return fleeting(aim.actor, [...exposed, ...guarded]).map((effect) => ({ effect, target: aim.actor.uuid }));
        })
      : [];
  const givesAway = usage !== undefined && (usage.action.kind === "attack" || isCasting(usage));
  const broken = activeEffects(actor).flatMap(([id, { endsOn }]) => (givesAway && endsOn === "attack" ? [id] : []));
  return [...[...fleeting(actor, own), ...broken].map((effect) => ({ effect })), ...theirs].map((end) => ({
    kind: "end",
    ...end,
  }));
}

export function restored({ actor, item, action: { restores }, payment: { steps } }: Usage): Operation[] {
  const operations: Operation[] = restores.slot ? [{ kind: "regainSlot", level: restores.slot }] : [];
  if (restores.pact) operations.push({ kind: "regainPact" });
  const slot = actor.system.spells[restores.pact ? "pact" : (SLOT_KEYS[restores.slot - 1] ?? "spell1")];
  if ((restores.pact || (restores.slot && restores.spent)) && slot.value >= slot.max)
    throw new Refusal("slotsFull", { name: actor.name });
  if (!restores.pool) return operations;
  const pool = actor.items.find((other) => identifierOf(other) === restores.pool);
  if (!pool) throw new Refusal("noPool", { name: item.name, pool: restores.pool });
  if (!pool.system.uses.spent) throw new Refusal("poolFull", { name: pool.name });
  return [
    ...operations,
    {
      kind: "regainUses",
      item: pool.uuid,
      count: Math.max(formulaFor(actor, restores.amount || "1", { steps }).flat, 0),
    },
  ];
}

/** What a caster gets back from healing someone else with a slot. */
export function sharedHealing({ actor, action, payment: { level = 0 } }: Usage, aims: readonly Aim[]): Operation[] {
  if (action.kind !== "healing" || !level || aims.every((aim) => aim.actor.uuid === actor.uuid)) return [];
  return bonusesOf(actor, "sharedHealing").map(({ name, value }) => ({
    kind: "regainHitPoints",
    name,
    amount: Math.max(formulaOrNothing(actor, value, { level }).flat, 0),
  }));
}

/** Warnings about an action, such as a target out of range. The table decides, so none of them stops it. */
export function warningsOf(usage: Usage, aims: readonly Aim[]): Text[] {
  const { actor, item, action, tags } = usage;
  const activation = activationOf(usage);
  const own = action.area.shape || action.self ? 0 : Math.max(action.range.value, action.range.long);
  // A range of 5 feet stands for touch.
  const reach = isShaped(usage, "distant") ? own * (own === ADJACENT ? 6 : 2) : own;
  const charmers = activeEffects(actor).flatMap(([, { conditions, maker }]) =>
    conditions.includes("charmed") ? [maker] : [],
  );
  const rank = (one: ActorState) => keysOf(SIZES).indexOf(one.system.traits.size);
  const found = {
    incapacitated: activation.type !== "free" && !canAct(actor),
    range: reach > 0 && aims.some(({ distance = 0 }) => distance > reach),
    charmed: action.kind === "attack" && aims.some((aim) => charmers.includes(aim.actor.uuid)),
    armor: tags.includes("spell") && untrainedArmor(actor),
    size: CONTESTS.includes(item.id) && aims.some((aim) => rank(aim.actor) > rank(actor) + 1),
  };
  return keysOf(found).flatMap((id) => (found[id] ? [text(`warning.${id}`)] : []));
}
