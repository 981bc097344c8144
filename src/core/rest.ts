import * as v from "valibot";
import { levelOf } from "./abilities.ts";
import { effectsOn } from "./conditions.ts";
import { SLOT_KEYS } from "./config.ts";
import type { Draft } from "./draft.ts";
import { isDead } from "./dying.ts";
import { hitDiceOf } from "./hit-dice.ts";
import { maxHitPoints } from "./hit-points.ts";
import { endEffects } from "./lasting.ts";
import type { ActorState } from "./model.ts";
import { sum } from "./numbers.ts";
import { recoverUses } from "./recovery.ts";
import { Refusal, text, type Text } from "./text.ts";
import { SECONDS } from "./time.ts";

export const RESTS = ["short", "long", "full"] as const;
export type RestKind = (typeof RESTS)[number];
export const RestCommand = v.object({ type: v.literal("rest"), actors: v.array(v.string()), kind: v.picklist(RESTS) });
const HOURS = { short: 1, long: 8, full: 24 };

function canRest(actor: ActorState, kind: RestKind): boolean {
  return !isDead(actor) && (kind === "short" || actor.system.attributes.hp.value > 0);
}

/** A rest does not move the world clock, so it takes its length off each of the rester's effects. */
function outlast(draft: Draft, actor: ActorState, kind: RestKind): Text[] {
  const seconds = HOURS[kind] * SECONDS.hour;
  const events = endEffects(
    draft,
    actor,
    ({ ends: { rest: until, time = Infinity } }) =>
      until === "short" || (until === "long" && kind !== "short") || time <= draft.now.time + seconds,
  );
  for (const [id, effect] of effectsOn(actor)) {
    if (effect.ends.time !== undefined) actor.effects[id] = { ...effect, ends: { time: effect.ends.time - seconds } };
  }
  return events;
}

function recoverBody(actor: ActorState, full: boolean): Record<string, number> {
  const { attributes, resources } = actor.system;
  const before = { hp: attributes.hp.value, exhaustion: attributes.exhaustion };
  let due = full ? Infinity : Math.max(Math.floor(levelOf(actor) / 2), 1);
  const dice = hitDiceOf(actor).map((pool) => {
    const count = Math.min(pool.max - pool.left, due);
    pool.spend(-count);
    due -= count;
    return count;
  });
  attributes.exhaustion = full ? 0 : Math.max(attributes.exhaustion - 1, 0);
  if (!attributes.exhaustion && actor.statuses.exhaustion) actor.statuses.exhaustion = false;
  attributes.hp.value = maxHitPoints(actor).total;
  attributes.hp.temp = 0;
  resources.legres.spent = 0;
  return {
    hitPoints: attributes.hp.value - before.hp,
    hitDice: sum(dice),
    exhaustion: before.exhaustion - attributes.exhaustion,
  };
}

function recover(draft: Draft, actor: ActorState, kind: RestKind): Text[] {
  const ended = outlast(draft, actor, kind);
  const slots = SLOT_KEYS.filter((key) => kind !== "short" || key === "pact").map((key) => {
    const slot = actor.system.spells[key];
    const count = slot.max - slot.value;
    slot.value = slot.max;
    return count;
  });
  const counts = { ...(kind !== "short" && recoverBody(actor, kind === "full")), slots: sum(slots) };
  const gains = Object.entries(counts).flatMap(([what, count]) =>
    count > 0 ? [text(`event.regains.${what}`, { count })] : [],
  );
  return [
    ...gains,
    ...recoverUses(draft, actor, kind === "short" ? ["turn", "short"] : ["turn", "short", "long", "dawn"]),
    ...ended,
  ];
}

/** One rest, taken together. Those who cannot gain from it are named and left out. */
export function rest(draft: Draft, { actors: uuids, kind }: v.InferOutput<typeof RestCommand>): void {
  const party = uuids.map((uuid) => draft.actor(uuid));
  const resting = party.filter((actor) => canRest(actor, kind));
  if (!party.length) throw new Refusal("noParty");
  if (!resting.length) throw new Refusal("cannotRest", { name: party.map((actor) => actor.name).join(", ") });
  draft.announce(text(`rest.${kind}`));
  for (const actor of party) {
    const rests = resting.includes(actor);
    draft.say(text(rests ? "event.rests" : "event.cannotRest", { name: actor.name }));
    if (!rests) continue;
    draft.say(...recover(draft, actor, kind));
    for (const rule of draft.rules) rule.onRest?.(actor, kind, draft);
  }
  const characters = resting.filter((actor) => actor.type === "character").map((actor) => actor.uuid);
  if (characters.length) for (const rule of draft.rules) rule.onPartyRest?.(draft, characters, kind);
}
