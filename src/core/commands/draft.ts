import { idFrom } from "../base/ids.ts";
import { Refusal, type Text } from "../base/text.ts";
import type { Card } from "../cards/card.ts";
import type { RollRequest } from "../cards/request.ts";
import type { Fight } from "../combat/fight.ts";
import { effectsOn } from "../creature/conditions.ts";
import { isDead } from "../creature/dying.ts";
import type { Dice } from "../dice/dice.ts";
import type { Table } from "../dice/tables.ts";
import { emit } from "../extension/events.ts";
import type { Rules } from "../extension/rule.ts";
import type { Harm } from "../health/harm.ts";
import type { RestKind } from "../health/rest.ts";
import type { Board } from "../map/board.ts";
import type { SceneReader } from "../map/scene-reader.ts";
import { changesIn, copyOf, WORLD, type Change, type StoredItem } from "../model/changes.ts";
import type { Effect } from "../model/effect.ts";
import type { WorldHouse } from "../model/house.ts";
import type { ActorState, ItemState, RuleState } from "../model/state.ts";
import type { Now, Turn } from "../time/time.ts";

export interface WorldState {
  house: WorldHouse;
  ruleState: RuleState;
  /** Seconds. Only its changes matter. */
  clock: number;
}

/** The few values that play changes on a token, a door or a combatant. */
export interface SceneObject {
  uuid: string;
  data: Record<string, number | boolean | string | unknown[] | null>;
}

export interface User {
  id: string;
  name: string;
  dm: boolean;
  online: boolean;
  owns(uuid: string): boolean;
}

/** How a draft reads the game. The draft copies what it is given. */
export interface Reader extends SceneReader {
  actor(uuid: string): ActorState | undefined;
  item(uuid: string): ItemState | undefined;
  thing(uuid: string): SceneObject | undefined;
  world(): WorldState;
  /** The uuids of the creatures that bear such an effect. */
  bearers(fits: (effect: Effect, bearer: string) => boolean): string[];
  /** The uuids of the party's members. */
  party(): string[];
  /** The uuids of the world's NPCs that a player owns. */
  followers(): string[];
  users(): User[];
  /**
   * The combat on this creature's scene, and whose turn it is once that has started. With no creature, the draft's own.
   */
  fight(uuid?: string): Fight | undefined;
  turn(uuid?: string): Turn | undefined;
  /** The latest cards, oldest first. */
  cards(): Card[];
  /** The scene of the creature's token, and the feet that it has moved in its turn. */
  board(uuid: string): Board | undefined;
  moved(uuid: string): number | undefined;
  /** A roll table by its uuid or name, or one of ours as "tables/Fumbles". It is loaded as an entry is. */
  table(reference: string): Table | undefined;
  /** What Foundry keeps on an item besides what core reads. */
  extras(uuid: string): StoredItem["extras"];
  /** Any item by its uuid, or one of ours as "items/Torch". A command that asks is run again once that has loaded. */
  entry(reference: string): StoredItem | undefined;
}

export interface DraftContext {
  rules: Rules;
  dice: Dice;
  now: Now;
  /** The id of the scene that the party is in. */
  scene: string;
  /** Whether the world's state and the clock can be written, which takes a DM. */
  worldWritable: boolean;
  sender: User;
  /** Whether the sender may have a card do things to this creature. By default, those that they own. */
  mayApply?: (uuid: string) => boolean;
  /** New ids follow from this, so that running the same step again makes the same ones. */
  seed?: string;
}

/** A roll that a step calls for. */
export interface AskedRoll {
  id: string;
  actor: string;
  roll: RollRequest;
  /** It is rolled without asking its player. */
  automatic?: boolean;
}

/** What a command's note in the chat shows, besides its lines. */
export interface Announcement {
  title: Text;
  dice?: { faces: number; results: number[] };
  /**
   * Asks for a complication to be drawn for the DM. `ones` is how many of the dice showed a 1, and `table` is the uuid
   * of the table if it is not the usual one.
   */
  draw?: { ones: number; table?: string };
  /** Only the DM and the owners of these actors get it. */
  only?: string[];
}

export type State = ActorState | ItemState | WorldState | SceneObject;

/** The game as one step sees and changes it. Nothing is written: `record` gives the differences. */
export class Draft implements DraftContext {
  readonly rules: Rules;
  readonly dice: Dice;
  readonly now: Now;
  readonly scene: string;
  readonly worldWritable: boolean;
  readonly sender: User;
  readonly reader: Reader;
  readonly events: Text[] = [];
  /** The rolls to put to their creatures once the step is written. */
  readonly asks: AskedRoll[] = [];
  /** What the DM alone is told, in a note of its own. */
  readonly asides: Text[] = [];
  /** The changes that consequences have made. A consequence checks its own rights, so these need no ownership. */
  readonly vouched: Change[] = [];
  /** The damage that has been dealt, for modules to hear of. */
  readonly harms: (Harm & { actor: string })[] = [];
  /** The rest that has been taken, for modules to hear of. */
  rested?: { actors: string[]; kind: RestKind };
  announcement?: Announcement;
  /** What the History tab calls a command that announces nothing. */
  title?: Text;
  /** That line of the History is for the DM alone. */
  secret = false;
  readonly mayApply: (uuid: string) => boolean;
  readonly #seed: string;
  /** How many rolls of each kind have been asked of each creature. */
  readonly #asked = new Map<string, number>();
  #made = 0;
  /** An item that has been removed is here as undefined. */
  readonly #states = new Map<string, State | undefined>();
  readonly #extras = new Map<string, StoredItem["extras"]>();
  /** For each `record` that is under way, outermost first, the earlier states that it will compare with. */
  readonly #marks: Map<string, State | undefined>[] = [];

  constructor(reader: Reader, { rules, dice, now, scene, worldWritable, sender, mayApply, seed = "" }: DraftContext) {
    this.reader = reader;
    this.rules = rules;
    this.dice = dice;
    this.now = now;
    this.scene = scene;
    this.worldWritable = worldWritable;
    this.sender = sender;
    this.mayApply = mayApply ?? ((uuid) => sender.owns(uuid));
    this.#seed = seed;
  }

  /** Every target that has been read through the draft. */
  get opened(): string[] {
    return [...this.#states.keys()];
  }

  get hasMovedClock(): boolean {
    return this.#states.has(WORLD) && this.world.clock !== 0;
  }

  openActors(): ActorState[] {
    return [...this.#states.values()].filter((state) => state !== undefined && "items" in state);
  }

  get world(): WorldState {
    return this.#open(WORLD, () => this.reader.world()) as WorldState;
  }

  findActor(uuid: string): ActorState | undefined {
    const known = this.#states.has(uuid);
    const state = this.#open(uuid, () => this.reader.actor(uuid));
    if (!state || !("items" in state)) return undefined;
    if (!known) state.items = state.items.map((item) => this.#open(item.uuid, () => item) as ItemState);
    return state;
  }

  findItem(uuid: string): ItemState | undefined {
    const state = this.#open(uuid, () => this.reader.item(uuid));
    return state && "id" in state ? state : undefined;
  }

  findThing(uuid: string): SceneObject | undefined {
    const state = this.#open(uuid, () => this.reader.thing(uuid));
    return state && "data" in state ? state : undefined;
  }

  actor(uuid: string | undefined): ActorState {
    return this.findActor(uuid ?? "") ?? gone();
  }

  item(uuid: string): ItemState {
    return this.findItem(uuid) ?? gone();
  }

  thing(uuid: string): SceneObject {
    return this.findThing(uuid) ?? gone();
  }

  find(target: string): State | undefined {
    return target === WORLD ? this.world : (this.findActor(target) ?? this.findItem(target) ?? this.findThing(target));
  }

  party(): ActorState[] {
    return this.reader.party().flatMap((uuid) => this.findActor(uuid) ?? []);
  }

  /** The creatures that bear such an effect. */
  bearers(fits: (effect: Effect, bearer: string) => boolean): ActorState[] {
    const stored = this.reader.bearers(fits).flatMap((uuid) => this.findActor(uuid) ?? []);
    return [...new Set([...stored, ...this.openActors()])]
      .filter((actor) => effectsOn(actor).some(([, effect]) => fits(effect, actor.uuid)))
      .toSorted((a, b) => a.uuid.localeCompare(b.uuid));
  }

  newId(): string {
    return idFrom(`${this.#seed}.${this.#made++}`);
  }

  addItem(actor: ActorState, { extras, ...data }: StoredItem, id = this.newId()): ItemState {
    const item = copyOf({ ...data, id, uuid: `${actor.uuid}.Item.${id}` }) as unknown as ItemState;
    this.#states.set(item.uuid, item);
    this.#extras.set(item.uuid, extras);
    actor.items = [...actor.items, item];
    return item;
  }

  /** Returns the item as `addItem` takes it, so that it can change hands. */
  removeItem(actor: ActorState, item: ItemState): StoredItem {
    this.#states.set(item.uuid, undefined);
    actor.items = actor.items.filter(({ id }) => id !== item.id);
    return this.stored(item);
  }

  stored({ uuid, name, img, type, system }: ItemState): StoredItem {
    const extras = this.#extras.has(uuid) ? this.#extras.get(uuid) : this.reader.extras(uuid);
    return { name, img, type, system: copyOf({ ...system }), extras };
  }

  /**
   * Calls for a roll, and returns the id under which it is owed. If `card` is given, that card has the button for the
   * roll. A roll with a consequence is not stored as owed, as its rule knows whether it is due.
   */
  ask({ uuid, system }: ActorState, roll: RollRequest, { card = "", automatic = false } = {}): string {
    const kind = `${uuid}.${roll.title ?? roll.kind}.${roll.about ?? ""}`;
    const count = this.#asked.get(kind) ?? 0;
    this.#asked.set(kind, count + 1);
    const id = idFrom(`${this.#seed}.${kind}.${count}`);
    if (!roll.consequence)
      system.pending.rolls = [...system.pending.rolls, { id, request: JSON.stringify(roll), card }];
    if (!card) this.asks.push({ id, actor: uuid, roll: roll.consequence ? roll : { ...roll, answers: id }, automatic });
    return id;
  }

  say(...events: Text[]): void {
    this.events.push(...events);
  }

  announce(title: Text): Announcement {
    return (this.announcement ??= { title });
  }

  noteLifeOrDeath(actor: ActorState): void {
    emit(this.rules, "lifeOrDeath", { actor, time: this.now.time });
  }

  /** Runs `work` and returns what it changed. Recordings may nest. */
  record(work: () => void): Change[] {
    const mark = new Map([...this.#states].map(([target, state]) => [target, copyOf(state)]));
    this.#marks.push(mark);
    work();
    for (const [target, before] of mark) {
      const after = this.#states.get(target);
      if (before && "items" in before && isDead(before) !== isDead(after as ActorState))
        this.noteLifeOrDeath(after as ActorState);
    }
    this.#marks.pop();
    return [...mark].flatMap(([target, before]) => {
      const after = this.#states.get(target);
      if (!before || !after) return [];
      const values = changesIn(target, before, after);
      return "items" in before ? [...values, ...this.#comeAndGone(before, after as ActorState, mark)] : values;
    });
  }

  #comeAndGone(before: ActorState, after: ActorState, mark: Map<string, State | undefined>): Change[] {
    if (before.items === after.items) return [];
    const [had, has] = [before, after].map(({ items }) => new Set(items.map(({ id }) => id)));
    const at = ({ id }: ItemState) => ({ target: after.uuid, path: `items.${id}` });
    return [
      ...before.items
        .filter(({ id }) => !has?.has(id))
        .map((item) => ({ ...at(item), from: this.stored((mark.get(item.uuid) ?? item) as ItemState), to: null })),
      ...after.items
        .filter(({ id }) => !had?.has(id))
        .map((item) => ({ ...at(item), from: null, to: this.stored(item) })),
    ];
  }

  #open(target: string, read: () => State | undefined): State | undefined {
    if (this.#states.has(target)) return this.#states.get(target);
    const state = copyOf(read());
    if (!state) return undefined;
    this.#states.set(target, state);
    for (const mark of this.#marks) mark.set(target, copyOf(state));
    return state;
  }
}

function gone(): never {
  throw new Refusal("gone");
}
