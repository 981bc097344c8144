import { hangsOn } from "../../core/conditions.ts";
import type { Dice } from "../../core/dice.ts";
import { Draft, type Reader, type User as Player } from "../../core/draft.ts";
import { bearersOf, now } from "../combat/clock.ts";
import { sceneReader } from "../exploration/scene-reader.ts";
import { partyScene, rules, storedWorld } from "../settings.ts";
import { actorState, findActor, findItem, itemState, owns, party } from "../state.ts";
import { extrasOf, loadedEntry } from "./entries.ts";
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
};

export function openDraft(dice: Dice = {}, sender: User.Implementation = game.user): Draft {
  const setting = { rules: rules(), dice, now: now(), scene: partyScene(), worldWritable: game.user.isGM };
  return new Draft(reader, { ...setting, sender: playerOf(sender) });
}
