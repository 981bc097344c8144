import * as v from "valibot";
import type { Draft } from "../../core/draft.ts";
import { MOST_SAFETY } from "../../core/house/exploration.ts";
import { taking, type Args, type Rolled } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { ownRerolls, rollLock } from "./lock-dice.ts";
import { DOOR, leaveLock, lockedDoorsBy, lockOf } from "./locks.ts";

const Safety = v.pipe(
  v.union([v.number(), v.string()]),
  v.transform(Number),
  v.integer(),
  v.minValue(0),
  v.maxValue(MOST_SAFETY),
);

export function assess(draft: Draft, uuid: string): void {
  const actor = draft.actor(uuid);
  const [door] = lockedDoorsBy(draft, actor);
  Object.assign(actor.system.house, { atLock: true, lockDoor: door?.uuid ?? "", lockSafety: 0 });
  const safety = lockOf(draft, actor)?.safety;
  draft.say(safety ? text("lock.assessed", { safety }) : text("lock.waiting"));
}

/** A door answers for its own Safety and place, whatever the sheet or the card says. */
export function pick(draft: Draft, uuid: string, _args: Args, { success, dice }: Rolled): void {
  const actor = draft.actor(uuid);
  const { door, safety } = lockOf(draft, actor) ?? {};
  if (!safety) throw new Refusal("noLock", { name: actor.name });
  if (door && !lockedDoorsBy(draft, actor).includes(door)) throw new Refusal("doorTooFar", { name: actor.name });
  const { open, lines } = rollLock(dice, safety, [...ownRerolls(actor), ...(success ? ["sleight"] : [])]);
  draft.say(text(success ? "lock.deft" : "lock.clumsy"), ...lines, text(open ? "lock.opens" : "lock.holds"));
  if (!open) return;
  if (door) door.data.state = DOOR.closed;
  leaveLock(actor);
}

/** With a creature and no door, it is for the lock that the creature is at, or else a new one put before it. */
export const setSafety = taking(
  { safety: Safety, door: v.optional(v.string()) },
  (draft, uuid: string | undefined, args) => {
    const actor = args.door ? undefined : draft.actor(uuid);
    const door = args.door ? draft.thing(args.door) : actor && lockOf(draft, actor)?.door;
    if (door && !("safety" in door.data)) throw new Refusal("gone");
    if (door) door.data.safety = args.safety;
    else if (actor) Object.assign(actor.system.house, { atLock: true, lockDoor: "", lockSafety: args.safety });
    draft.title = text("lock.assessed", { safety: args.safety });
  },
);

export function leave(draft: Draft, uuid: string | undefined): void {
  leaveLock(draft.actor(uuid));
  draft.title = text("lock.leave");
}
