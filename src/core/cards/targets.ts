import type { Defenses } from "../damage.ts";
import type { ActorState } from "../model.ts";
import type { Target } from "./card.ts";

export function defensesOf(actor: ActorState): Defenses | undefined {
  const { dr, di, dv } = actor.system.traits;
  return [dr, di, dv].some((trait) => trait.value.length) ? { dr, di, dv } : undefined;
}

/** A creature as a card remembers it. The name is its token's, where it has one. */
export function targetOf(actor: ActorState, ac: number, token?: { name: string; hidden: boolean }): Target {
  return {
    uuid: actor.uuid,
    name: token?.name ?? actor.name,
    hidden: token?.hidden || undefined,
    ac,
    defenses: defensesOf(actor),
  };
}
