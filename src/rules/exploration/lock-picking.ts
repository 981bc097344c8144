import * as v from "valibot";
import {
  addOption,
  basic,
  Refusal,
  registerRule,
  text,
  withArgs,
  type ActorState,
  type Args,
  type Draft,
  type Panel,
  type Rolled,
  type Rule,
} from "../../core/index.ts";
import { TAKES_TIME } from "../table/time-pool.ts";
import { ownRerolls, rollLock } from "./lock-dice.ts";
import { doorPanels, lockLine } from "./lock-panels.ts";
import { HOUSE, MOST_SAFETY } from "./lock-picking-state.ts";
import { DOOR, leaveLock, lockedDoorsBy, lockOf } from "./locks.ts";

const ASSESS = basic("assess-lock", {});

/** For those of these creatures who are at a lock, and are the user's. */
function lockPanels(game: Draft, actors: ActorState[], baseDC: number): Panel[] {
  const lines = actors
    .filter(({ uuid, system }) => system.house.atLock && game.sender.owns(uuid))
    .map((actor) => lockLine(game, actor, baseDC));
  return lines.length ? [{ id: "locks", label: "", lines }] : [];
}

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

/** A door's Safety and distance are read from the door itself, whatever the sheet or the card says. */
function pick(draft: Draft, uuid: string, _args: Args, { success, dice }: Rolled): void {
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
const setSafety = withArgs(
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

function leave(draft: Draft, uuid: string | undefined): void {
  leaveLock(draft.actor(uuid));
  draft.title = text("lock.leave");
}

/** A lock is a handful of d6 that must show no 1, and skill buys rerolls. */
export const lockPicking: Rule<{ dc: number }> = {
  id: "lock-picking",
  options: { dc: 10 },
  limits: { dc: { min: 0, max: 25 } },

  basics: (actions, actor) => (actor.type === "character" ? [...actions, ASSESS] : actions),
  on: {
    prepare({ request, choices }) {
      if (request.consequence?.id === "pick-lock") addOption(choices, TAKES_TIME);
    },
    card({ card, roll: { item } }) {
      if (item?.id === ASSESS.id) card.spends.push({ kind: "consequence", id: "assess-lock" });
    },
  },
  consequences: () => ({ "assess-lock": assess, "pick-lock": pick }),
  commands: () => ({
    "lock-safety": { dm: true, run: setSafety },
    "lock-leave": { run: leave },
  }),
  panels() {
    const { dc } = this.options;
    const doors = { label: text("window.doors"), icon: "door-closed", open: "window:doors" };
    return {
      screen: ({ game }) => lockPanels(game, game.party(), dc),
      // The panel is also on the sheet, since the sheet that a lock is assessed from may cover the screen's panel.
      play: ({ game, actor }) => lockPanels(game, actor ? [actor] : [], dc),
      table: ({ game }) => (game.reader.doors().length ? [{ id: "open-doors", label: "", buttons: [doors] }] : []),
      "window:doors": doorPanels,
    };
  },
};

registerRule(lockPicking, { topic: "exploration", books: ["orcon"], position: 62, house: HOUSE });
