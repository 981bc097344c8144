import type { Economy } from "../../core/combat/economy.ts";
import { stanceOf, type Stance } from "../../core/combat/fight.ts";
import type { ActorState } from "../../core/model/state.ts";
import { openDraft } from "../commands/reader.ts";

/** A creature's part in the running combat, if it has one. */
export function stance(actor: ActorState): Stance | undefined {
  return stanceOf(openDraft(actor.uuid), actor);
}

export function spentBy(actor: ActorState): Economy | undefined {
  return stance(actor)?.spent;
}
