import type { Draft } from "./draft.ts";
import { isDead } from "./dying.ts";
import type { ActorState } from "./model.ts";
import { Refusal, text } from "./text.ts";

export const RESTS = ["short", "long", "full"] as const;
export type RestKind = (typeof RESTS)[number];

function canRest(actor: ActorState, kind: RestKind): boolean {
  return !isDead(actor) && (kind === "short" || actor.system.attributes.hp.value > 0);
}

function recover(actor: ActorState, kind: RestKind): void {
  for (const { system } of actor.items) {
    if (system.uses.per === "short" || (system.uses.per === "long" && kind !== "short")) system.uses.spent = 0;
  }
  if (kind === "short") return;
  const { attributes, details } = actor.system;
  const full = kind === "full";
  attributes.hp.value = attributes.hp.max;
  attributes.hp.temp = 0;
  attributes.hd.spent = full ? 0 : Math.max(attributes.hd.spent - Math.max(Math.floor(details.level / 2), 1), 0);
  attributes.exhaustion = full ? 0 : Math.max(attributes.exhaustion - 1, 0);
}

/** One rest, taken together. Those who cannot gain from it are named and left out. */
export function rest(draft: Draft, uuids: string[], kind: RestKind): void {
  const party = uuids.map((uuid) => draft.actor(uuid));
  const resting = party.filter((actor) => canRest(actor, kind));
  if (!party.length) throw new Refusal("noParty");
  if (!resting.length) throw new Refusal("cannotRest", { name: party.map((actor) => actor.name).join(", ") });
  draft.announce(text(`rest.${kind}`));
  for (const actor of party) {
    const rests = resting.includes(actor);
    draft.say(text(rests ? "event.rests" : "event.cannotRest", { name: actor.name }));
    if (!rests) continue;
    recover(actor, kind);
    for (const rule of draft.rules) rule.onRest?.(actor, kind);
  }
  const characters = resting.filter((actor) => actor.type === "character").map((actor) => actor.uuid);
  if (characters.length) for (const rule of draft.rules) rule.onPartyRest?.(draft, characters, kind);
}
