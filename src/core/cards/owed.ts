import * as v from "valibot";
import { RollRequest } from "./request.ts";
import { same } from "../model/changes.ts";
import { isDying } from "../creature/dying.ts";
import type { ActorState } from "../model/state.ts";

/** A roll that a creature has been asked for, and has not made. */
export interface OwedRoll {
  id: string;
  request: RollRequest;
  /** The id of the chat message that has a button for it, or blank. */
  card: string;
}

const StoredRequest = v.pipe(v.string(), v.parseJson(), RollRequest);

/** A save is no longer owed once the effect that it is about has ended, nor a death save by one who is not dying. */
function isDue(actor: ActorState, { kind, ends }: RollRequest): boolean {
  return ends ? Boolean(actor.effects[ends.effect]) : kind !== "death" || isDying(actor);
}

/** Oldest first. */
export function owedRolls(actor: ActorState): OwedRoll[] {
  return actor.system.pending.rolls.flatMap(({ id, request, card }) => {
    const { success, output } = v.safeParse(StoredRequest, request);
    return success && isDue(actor, output) ? [{ id, request: { ...output, answers: id }, card }] : [];
  });
}

/** The id of the owed roll that this one answers. A death save from the sheet answers the one that the turn asked for. */
export function answeredBy(actor: ActorState, { answers, kind, ends }: RollRequest): string | undefined {
  if (answers || (!ends && kind !== "death")) return answers;
  return owedRolls(actor).find(({ request }) => request.kind === kind && same(request.ends, ends))?.id;
}

export function isOwed({ system }: ActorState, id: string): boolean {
  return system.pending.rolls.some((roll) => roll.id === id);
}

function keepRolls({ system: { pending } }: ActorState, keeps: (id: string) => boolean): void {
  if (pending.rolls.some(({ id }) => !keeps(id))) pending.rolls = pending.rolls.filter(({ id }) => keeps(id));
}

export function clearOwed(actor: ActorState, id: string): void {
  keepRolls(actor, (other) => other !== id);
}

export function dropLapsedRolls(actor: ActorState): void {
  const due = new Set(owedRolls(actor).map(({ id }) => id));
  keepRolls(actor, (id) => due.has(id));
}
