import {
  chanceOf,
  createCard,
  Refusal,
  text,
  type ActorState,
  type Button,
  type Draft,
  type Line,
  type Panel,
  type RollRequest,
  type View,
} from "../../core/index.ts";
import { lockChance, ownRerolls } from "./lock-dice.ts";
import { MOST_SAFETY } from "./lock-picking-state.ts";
import { DOOR, lockOf, safetyOf } from "./locks.ts";

const SAFETIES = Array.from({ length: MOST_SAFETY }, (_, index) => index + 1);

function pickRoll(dc: number): RollRequest {
  return { kind: "check", skill: "slt", dc, title: "lock.title", consequence: { id: "pick-lock" } };
}

/** The chance of opening the lock, before anything that the player might spend on the check. */
function chanceToPick({ now, rules }: Draft, actor: ActorState, safety: number, dc: number): number {
  const deft = chanceOf(createCard(actor, pickRoll(dc), { id: "", now }, rules), dc, rules);
  const rerolls = ownRerolls(actor).length;
  return deft * lockChance(safety, rerolls + 1) + (1 - deft) * lockChance(safety, rerolls);
}

export function lockLine(game: Draft, actor: ActorState, baseDC: number): Line {
  const { uuid, name } = actor;
  const lock = lockOf(game, actor);
  const leave: Button = { label: text("lock.leave"), icon: "xmark", look: "tool", command: "lock-leave", actor: uuid };
  const line = { id: uuid, label: text(actor.system.house.lockDoor ? "lock.atDoor" : "lock.atLock", { name }) };
  if (!lock) return { ...line, notes: [text("lock.gone")], buttons: [leave] };
  const { safety } = lock;
  if (!safety) {
    const set = (value: number): Button => ({
      label: `${value}`,
      command: "lock-safety",
      actor: uuid,
      args: { safety: value },
      dm: true,
    });
    return {
      ...line,
      notes: [text(game.sender.dm ? "lock.setSafety" : "lock.waiting")],
      buttons: [...SAFETIES.map(set), leave],
    };
  }
  const dc = baseDC + safety;
  let percent: number;
  try {
    percent = Math.round(1000 * chanceToPick(game, actor, safety, dc)) / 10;
  } catch (error) {
    // Another rule may bar the check.
    if (error instanceof Refusal) return { ...line, notes: [error.text], buttons: [leave] };
    throw error;
  }
  return {
    ...line,
    tags: ownRerolls(actor).map((source) => ({
      label: text("lock.hasReroll", { source: `GRIT.lock.reroll.${source}` }),
    })),
    meter: { value: percent, max: 100, label: text("lock.odds", { safety, percent, dc }) },
    buttons: [{ label: text("lock.pick"), look: "main", actor: uuid, roll: pickRoll(dc) }, leave],
  };
}

/** Doors have no names, so the DM tells them apart by a token put beside one. */
export function doorPanels(view: View): Panel[] {
  const { game } = view;
  if (!game.sender.dm) return [];
  const [from] = view.selected();
  const choices = [
    { id: "0", label: text("lock.unset") },
    ...SAFETIES.map((value) => ({ id: `${value}`, label: `${value}` })),
  ];
  const lines = game.reader.doors(from?.uuid).flatMap(({ uuid, feet }, index): Line[] => {
    const door = game.findThing(uuid);
    if (!door) return [];
    const field = {
      name: "safety",
      label: text("lock.safety"),
      kind: "choice" as const,
      value: `${safetyOf(door)}`,
      choices,
    };
    return [
      {
        id: uuid,
        label:
          from && feet !== undefined
            ? text("lock.doorFrom", { feet: Math.round(feet), name: from.name })
            : text("lock.door", { number: index + 1 }),
        tags: door.data.state === DOOR.locked ? [{ label: text("lock.locked") }] : [],
        edit: { command: "lock-safety", args: { door: uuid }, fields: [field] },
      },
    ];
  });
  return [{ id: "doors", label: "", notes: [text(lines.length ? "lock.doorsHint" : "lock.noDoors")], lines }];
}
