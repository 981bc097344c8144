import * as v from "valibot";
import { basic } from "../../core/basic-actions.ts";
import type { Draft } from "../../core/draft.ts";
import { MOST_SAFETY } from "../../core/house/exploration.ts";
import { taking, type Rolled } from "../../core/rule-commands.ts";
import type { Rule } from "../../core/rule.ts";
import { Refusal, text } from "../../core/text.ts";
import { TAKES_TIME } from "../table/time-pool.ts";
import { ownRerolls, rollLock } from "./lock-dice.ts";
import { doorPanels, lockPanels } from "./lock-panels.ts";
import { DOOR, leaveLock, lockedDoorsBy, lockOf } from "./locks.ts";

const ASSESS = basic("assess-lock", {});
const Safety = v.pipe(
  v.union([v.number(), v.string()]),
  v.transform(Number),
  v.integer(),
  v.minValue(0),
  v.maxValue(MOST_SAFETY),
);

function assess(draft: Draft, uuid: string): void {
  const actor = draft.actor(uuid);
  const [door] = lockedDoorsBy(draft, actor);
  Object.assign(actor.system.house, { atLock: true, lockDoor: door?.uuid ?? "", lockSafety: 0 });
  const safety = lockOf(draft, actor)?.safety;
  draft.say(safety ? text("lock.assessed", { safety }) : text("lock.waiting"));
}

/** A door answers for its own Safety and place, whatever the sheet or the card says. */
function pick(draft: Draft, uuid: string, { success, dice }: Rolled): void {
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
function setSafety(draft: Draft, uuid: string | undefined, args: { safety: number; door?: string }): void {
  const actor = args.door ? undefined : draft.actor(uuid);
  const door = args.door ? draft.thing(args.door) : actor && lockOf(draft, actor)?.door;
  if (door && !("safety" in door.data)) throw new Refusal("gone");
  if (door) door.data.safety = args.safety;
  else if (actor) Object.assign(actor.system.house, { atLock: true, lockDoor: "", lockSafety: args.safety });
  draft.title = text("lock.assessed", { safety: args.safety });
}

/** A lock is a handful of d6 that must show no 1, and skill buys rerolls. */
export const lockPicking: Rule<{ dc: number }> = {
  id: "lock-picking",
  options: { dc: 10 },
  limits: { dc: { min: 0, max: 25 } },

  basics: (actions, actor) => (actor.type === "character" ? [...actions, ASSESS] : actions),
  prepareRoll({ request, choices }) {
    if (request.deed?.id === "pick-lock") choices.push(TAKES_TIME);
  },
  finishCard(card, { item }) {
    if (item?.id === ASSESS.id) card.spends.push({ kind: "deed", id: "assess-lock" });
  },
  deeds: () => ({ "assess-lock": assess, "pick-lock": (draft, roller, _args, roll) => pick(draft, roller, roll) }),
  commands: () => ({
    "lock-safety": { dm: true, run: taking({ safety: Safety, door: v.optional(v.string()) }, setSafety) },
    "lock-leave": {
      run(draft, uuid) {
        leaveLock(draft.actor(uuid));
        draft.title = text("lock.leave");
      },
    },
  }),
  panels() {
    const { dc } = this.options;
    const doors = { label: text("window.doors"), icon: "door-closed", open: "window:doors" };
    return {
      screen: ({ game }) => lockPanels(game, game.party(), dc),
      // The sheet that a lock is assessed from may lie over the screen's panel.
      play: ({ game, actor }) => lockPanels(game, actor ? [actor] : [], dc),
      table: ({ game }) => (game.reader.doors().length ? [{ id: "open-doors", label: "", acts: [doors] }] : []),
      "window:doors": doorPanels,
    };
  },
};
