import { hangsOn } from "../../core/conditions.ts";
import type { Dice } from "../../core/dice.ts";
import { Draft, type Reader, type User as Player } from "../../core/draft.ts";
import { boardOf } from "../canvas/board.ts";
import { movedThisTurn } from "../canvas/measure.ts";
import { recentCards } from "../chat/facts.ts";
import { bearersOf, now, runningCombat } from "../combat/clock.ts";
import { fightOf } from "../combat/fight.ts";
import { sceneReader } from "../exploration/scene-reader.ts";
import { partyScene, rules, storedWorld } from "../settings.ts";
import { actorState, findActor, findItem, itemState, owns, party } from "../state.ts";
import { extrasOf, loadedEntry, loadedTable } from "./entries.ts";
import { readThing } from "./things.ts";

function playerOf(user: User.Implementation): Player {
  return { id: user.id ?? "", name: user.name, dm: user.isGM, online: user.active, owns: (uuid) => owns(user, uuid) };
}

const reader: Reader = {
  ...sceneReader,
  actor(uuid) {
    const actor = findActor(uuid);
    return actor && actorState(actor);
  },
  item(uuid) {
    const item = findItem(uuid);
    return item && itemState(item);
  },
  thing: readThing,
  world: storedWorld,
  bearers: (focus) => bearersOf((effect) => hangsOn(effect) === focus),
  party: () => party().map(({ uuid }) => uuid),
  users: () => game.users.map(playerOf),
  extras(uuid) {
    const item = findItem(uuid);
    return item && extrasOf(item);
  },
  entry: loadedEntry,
  table: loadedTable,
  fight() {
    const combat = runningCombat() ?? game.combats.find(({ active }) => active);
    return combat && fightOf(combat);
  },
  cards: () => recentCards().map(({ card }) => card),
  board: boardOf,
  moved(uuid) {
    const token = runningCombat()?.turns.find(({ actor }) => actor?.uuid === uuid)?.token;
    return token ? movedThisTurn(token) : undefined;
  },
};

function remembered<Value>(read: () => Value): () => Value {
  let kept: { value: Value } | undefined;
  return () => (kept ??= { value: read() }).value;
}

export function openDraft(dice: Dice = {}, sender: User.Implementation = game.user): Draft {
  const setting = { rules: rules(), dice, now: now(), scene: partyScene(), worldWritable: game.user.isGM };
  // A sheet's rules ask for these many times over, and no command changes them before it is written.
  const once = { ...reader, fight: remembered(() => reader.fight()), cards: remembered(() => reader.cards()) };
  return new Draft(once, { ...setting, sender: playerOf(sender) });
}
