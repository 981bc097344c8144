import type { Dice } from "../../core/dice/dice.ts";
import { Draft, type Reader, type User as Player } from "../../core/commands/draft.ts";
import type { Records } from "../../core/history/book.ts";
import { History, type HistorySetting } from "../../core/history/history.ts";
import { WORLD } from "../../core/model/changes.ts";
import { boardOf } from "../canvas/board.ts";
import { movedThisTurn } from "../canvas/measure.ts";
import { recentCards } from "../messages/facts.ts";
import { borneEffects, combatOf, now, turnOf } from "../world/clock.ts";
import { fightOf } from "../world/fight.ts";
import { sceneReader } from "../canvas/scene-reader.ts";
import { partyScene, rules, rulesName, rulesNamed, storedWorld } from "../world/settings.ts";
import { actorState, allCreatures, findActor, findItem, itemState, owns, party } from "../world/state.ts";
import { extrasOf, loadedEntry, loadedTable } from "../world/entries.ts";
import { journalOf } from "../world/journal.ts";
import { readThing } from "./things.ts";
import { isPutBy } from "./summons.ts";

export function playerOf(user: User.Implementation): Player {
  return { id: user.id ?? "", name: user.name, dm: user.isGM, online: user.active, owns: (uuid) => owns(user, uuid) };
}

/** Rules ask for some things many times over, and nothing changes them while a draft or a history is open. */
function remembered<Key, Value>(read: (key: Key) => Value): (key: Key) => Value {
  const kept = new Map<Key, Value>();
  return (key) => (kept.has(key) ? kept : kept.set(key, read(key))).get(key) as Value;
}

/** `own` is the uuid of the creature whose combat `fight` and `turn` read when they are given none. */
function readerFor(own?: string): Reader {
  const combat = remembered(combatOf);
  const fightIn = remembered((found?: Combat.Implementation) => found && fightOf(found));
  const fight = (uuid = own) => fightIn(combat(uuid));
  const effects = remembered<void, ReturnType<typeof borneEffects>>(borneEffects);
  return {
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
    bearers: (fits) => [...new Set(effects().flatMap(({ bearer, effect }) => (fits(effect, bearer) ? bearer : [])))],
    party: () => party().map(({ uuid }) => uuid),
    followers: () =>
      game.actors.filter(({ type, hasPlayerOwner }) => type === "npc" && hasPlayerOwner).map(({ uuid }) => uuid),
    users: () => game.users.map(playerOf),
    extras(uuid) {
      const item = findItem(uuid);
      return item && extrasOf(item);
    },
    entry: loadedEntry,
    table: loadedTable,
    fight,
    turn: (uuid) => turnOf(fight(uuid)),
    cards: remembered<void, ReturnType<Reader["cards"]>>(() => recentCards().map(({ card }) => card)),
    board: boardOf,
    moved(uuid) {
      const token = combat(uuid)?.turns.find(({ actor }) => actor?.uuid === uuid)?.token;
      return token ? movedThisTurn(token) : undefined;
    },
  };
}

/** The game as this user finds it, for reading. The turn is that of this creature's fight, or else of the party's. */
export function openDraft(uuid?: string): Draft {
  const setting = { rules: rules(), dice: {}, now: now(uuid), scene: partyScene(), worldWritable: game.user.isGM };
  return new Draft(readerFor(uuid), { ...setting, sender: playerOf(game.user) });
}

/** The game and its past as the client that writes will find them: a DM's or, with none online, the sender's own. */
export function openHistory(dice: Dice, sender: User.Implementation, mayApply?: HistorySetting["mayApply"]): History {
  const worldWritable = game.users.activeGM !== null;
  const records: Records = {
    journal: remembered(journalOf),
    journaled: () => [WORLD, ...[...game.actors, ...allCreatures()].map(({ uuid }) => uuid)],
    rulesNamed,
    isAway: isPutBy,
    isRunning: (id) => game.combats.has(id),
    isWritable: (document) => worldWritable || owns(sender, document),
  };
  const reader = readerFor();
  // With no DM online, an effect on another's creature is left to end when its owner or a DM sees to it.
  const bearers: Reader["bearers"] = (fits) => reader.bearers(fits).filter((uuid) => records.isWritable(uuid));
  return new History({ ...reader, bearers }, records, {
    rules: rules(),
    rulesName: rulesName(),
    dice,
    time: game.time.worldTime,
    realTime: Date.now(),
    scene: partyScene(),
    worldWritable,
    sender: playerOf(sender),
    mayApply,
  });
}
