import * as v from "valibot";
import { sum } from "../base/numbers.ts";
import { Refusal, sayingAbout, text, type Text } from "../base/text.ts";
import type { RestCommand, RESTS } from "../commands/command-schema.ts";
import type { Draft } from "../commands/draft.ts";
import { levelOf } from "../creature/abilities.ts";
import { effectsOn } from "../creature/conditions.ts";
import { isDead } from "../creature/dying.ts";
import { hitDiceOf } from "../creature/hit-dice.ts";
import { maxHitPoints } from "../creature/hit-points.ts";
import { endEffects } from "../effects/lasting.ts";
import { emit } from "../extension/events.ts";
import { recoverUses } from "../items/recovery.ts";
import { SLOT_KEYS } from "../model/config.ts";
import type { ActorState } from "../model/state.ts";
import { present } from "../time/clock.ts";
import { SECONDS } from "../time/time.ts";

export type RestKind = (typeof RESTS)[number];
export type RestOrder = v.InferOutput<typeof RestCommand>;
const HOURS = { short: 1, long: 8, full: 24 };

/** What a rest gives back, besides uses and pact slots. */
export interface Gains {
  slots?: boolean;
  hitPoints?: boolean;
  hitDice?: number;
  exhaustion?: number;
}

export interface RestPlan {
  /** What it counts as, for uses, effects and other rules. */
  kind: RestKind;
  title: Text;
  /** It is only the first part of a long rest, which the party has yet to finish. */
  unfinished?: boolean;
  /** Lets its time pass. Returns the seconds of that which the world clock does not count. */
  pass(resting: ActorState[]): number;
  gains(actor: ActorState): Gains;
  after?(actor: ActorState): void;
}

export function canRest(actor: ActorState, kind: RestKind): boolean {
  return !isDead(actor) && (kind === "short" || actor.system.attributes.hp.value > 0);
}

export function halfHitDice(actor: ActorState): number {
  return Math.max(Math.floor(levelOf(actor) / 2), 1);
}

/**
 * Ends the effects that do not last through the rest. `seconds` is the part of the rest that the world clock has not
 * counted, which is taken off the time left of each remaining effect.
 */
function outlast(draft: Draft, actor: ActorState, kind: RestKind, seconds: number): Text[] {
  const events = endEffects(
    draft,
    actor,
    ({ ends: { rest: until, time = Infinity } }) =>
      until === "short" || (until === "long" && kind !== "short") || time <= present(draft) + seconds,
  );
  for (const [id, effect] of seconds ? effectsOn(actor) : []) {
    const { time, rest: until } = effect.ends;
    if (time !== undefined)
      actor.effects[id] = { ...effect, ends: { time: time - seconds, ...(until && { rest: until }) } };
  }
  return events;
}

function regain(actor: ActorState, { slots, hitPoints, hitDice = 0, exhaustion = 0 }: Gains): Text[] {
  const { attributes, spells } = actor.system;
  const before = { hp: attributes.hp.value, exhaustion: attributes.exhaustion };
  let due = hitDice;
  const dice = hitDiceOf(actor).map((pool) => {
    const count = Math.min(pool.max - pool.left, due);
    pool.spend(-count);
    due -= count;
    return count;
  });
  attributes.exhaustion = Math.max(attributes.exhaustion - exhaustion, 0);
  if (exhaustion && !attributes.exhaustion && actor.statuses.exhaustion) actor.statuses.exhaustion = false;
  if (hitPoints) attributes.hp.value = maxHitPoints(actor).total;
  const refilled = SLOT_KEYS.filter((key) => slots || key === "pact").map((key) => {
    const count = spells[key].max - spells[key].value;
    spells[key].value = spells[key].max;
    return count;
  });
  const counts = {
    hitPoints: attributes.hp.value - before.hp,
    hitDice: sum(dice),
    exhaustion: before.exhaustion - attributes.exhaustion,
    slots: sum(refilled),
  };
  return Object.entries(counts).flatMap(([what, count]) =>
    count > 0 ? [text(`event.regains.${what}`, { count })] : [],
  );
}

function recover(draft: Draft, actor: ActorState, plan: RestPlan, unclocked: number): Text[] {
  const { kind } = plan;
  const ended = outlast(draft, actor, kind, unclocked);
  if (kind !== "short") {
    actor.system.attributes.hp.temp = 0;
    actor.system.resources.legres.spent = 0;
  }
  return [
    ...regain(actor, plan.gains(actor)),
    ...recoverUses(draft, actor, kind === "short" ? ["turn", "short"] : ["turn", "short", "long", "dawn"]),
    ...ended,
  ];
}

/** Those of a party who can gain from a rest. It is refused if there are none. */
export function ableToRest(party: ActorState[], kind: RestKind): ActorState[] {
  const resting = party.filter((actor) => canRest(actor, kind));
  if (!party.length) throw new Refusal("noParty");
  if (!resting.length) throw new Refusal("cannotRest", { name: party.map((actor) => actor.name).join(", ") });
  return resting;
}

/** One rest, taken together. Those who cannot gain from it are named and left out. */
export function restTogether(draft: Draft, asked: ActorState[], plan: RestPlan): void {
  const { kind } = plan;
  const countsAs = plan.unfinished ? "long" : kind;
  const leading = ableToRest(asked, countsAs).filter(({ type }) => type === "character");
  const { companions } = emit(draft.rules, "restStart", { draft, characters: leading, companions: [] });
  const party = [...new Set([...asked, ...companions.flatMap((uuid) => draft.findActor(uuid) ?? [])])];
  const resting = ableToRest(party, countsAs);
  draft.announce(plan.title);
  draft.rested = { actors: resting.map(({ uuid }) => uuid), kind };
  const unclocked = plan.pass(resting);
  const start = draft.events.length;
  for (const actor of party) {
    const rests = resting.includes(actor);
    draft.say(text(rests ? "event.rests" : "event.cannotRest", { name: actor.name }));
    if (!rests) continue;
    sayingAbout(draft, actor.uuid, () => {
      draft.say(...recover(draft, actor, plan, unclocked));
      plan.after?.(actor);
      emit(draft.rules, "rested", { draft, actor, kind });
    });
  }
  // What befalls the whole party is told before what each gains.
  const gains = draft.events.splice(start);
  const characters = resting.filter((actor) => actor.type === "character").map((actor) => actor.uuid);
  if (characters.length && !plan.unfinished) emit(draft.rules, "restEnd", { draft, characters, kind });
  draft.say(...gains);
}

export function usualGains(actor: ActorState, kind: RestKind): Gains {
  if (kind === "short") return {};
  const full = kind === "full";
  return {
    slots: true,
    hitPoints: true,
    hitDice: full ? Infinity : halfHitDice(actor),
    exhaustion: full ? Infinity : 1,
  };
}

/** The SRD's rests leave the world clock alone. */
export function rest(draft: Draft, order: RestOrder): void {
  const { actors, kind } = order;
  if (emit(draft.rules, "restOrdered", { draft, order, replaced: false }).replaced) return;
  restTogether(
    draft,
    [...new Set(actors)].map((uuid) => draft.actor(uuid)),
    {
      kind,
      title: text(`rest.${kind}`),
      pass: () => HOURS[kind] * SECONDS.hour,
      gains: (actor) => usualGains(actor, kind),
    },
  );
}
