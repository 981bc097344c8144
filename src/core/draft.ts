import type { RollRequest } from "./cards/request.ts";
import { copyOf, diff, WORLD, type Change } from "./changes.ts";
import type { Dice } from "./dice.ts";
import type { ActorState, ItemState } from "./model.ts";
import type { Rules } from "./rule.ts";
import { Refusal, type Text } from "./text.ts";
import type { Now } from "./time.ts";

export interface Pool {
  count: number;
  /** The characters whom the last short-rest roll has covered. */
  resting: string[];
  /** What the DM has chosen for each scene, by the scene's id. */
  scenes: Record<string, { faces?: number; table?: string }>;
}

export interface WorldState {
  pool: Pool;
  /** Seconds. Only its changes matter. */
  clock: number;
}

/** How a draft reads the game. The draft copies what it is given. */
export interface Reader {
  actor(uuid: string): ActorState | undefined;
  item(uuid: string): ItemState | undefined;
  world(): WorldState;
  /** The uuids of the actors with an effect that hangs on this concentration. */
  bearers(focus: string): string[];
}

export interface Setting {
  rules: Rules;
  dice: Dice;
  now: Now;
  /** The id of the scene that the party is in. */
  scene: string;
  /** Whether the time pool and the clock can be written, which takes a DM. */
  worldWritable: boolean;
}

/** A command for the chat to show, with the receipt that undoes it. */
export interface Announcement {
  title: Text;
  dice?: { faces: number; results: number[] };
  /** How many 1s the time pool showed, when that brings a complication. */
  complication?: number;
}

type State = ActorState | ItemState | WorldState;
const BRANCHES = ["system", "statuses", "effects", "pool", "clock"];

/** The game as one command sees and changes it. Nothing is written: the differences become the receipt. */
export class Draft implements Setting {
  readonly rules: Rules;
  readonly dice: Dice;
  readonly now: Now;
  readonly scene: string;
  readonly worldWritable: boolean;
  readonly events: Text[] = [];
  /** Rolls that the command calls for, to be asked once it is written. */
  readonly asks: { actor: string; roll: RollRequest }[] = [];
  announcement?: Announcement;
  readonly #reader: Reader;
  readonly #states = new Map<string, State>();
  /** The copies that open recordings compare with, outermost first. */
  readonly #marks: Map<string, State>[] = [];

  constructor(reader: Reader, { rules, dice, now, scene, worldWritable }: Setting) {
    this.#reader = reader;
    this.rules = rules;
    this.dice = dice;
    this.now = now;
    this.scene = scene;
    this.worldWritable = worldWritable;
  }

  get world(): WorldState {
    return this.#open(WORLD, () => this.#reader.world()) as WorldState;
  }

  findActor(uuid: string): ActorState | undefined {
    const known = this.#states.has(uuid);
    const state = this.#open(uuid, () => this.#reader.actor(uuid));
    if (!state || !("items" in state)) return undefined;
    if (!known) state.items = state.items.map((item) => this.#open(item.uuid, () => item) as ItemState);
    return state;
  }

  findItem(uuid: string): ItemState | undefined {
    const state = this.#open(uuid, () => this.#reader.item(uuid));
    return state && "id" in state ? state : undefined;
  }

  actor(uuid: string): ActorState {
    return this.findActor(uuid) ?? gone();
  }

  item(uuid: string): ItemState {
    return this.findItem(uuid) ?? gone();
  }

  find(target: string): State | undefined {
    return target === WORLD ? this.world : (this.findActor(target) ?? this.findItem(target));
  }

  bearersOf(focus: string): ActorState[] {
    return [...new Set([...this.#reader.bearers(focus), ...this.#states.keys()])].flatMap(
      (uuid) => this.findActor(uuid) ?? [],
    );
  }

  ask(actor: ActorState, roll: RollRequest): void {
    this.asks.push({ actor: actor.uuid, roll });
  }

  say(...events: Text[]): void {
    this.events.push(...events);
  }

  announce(title: Text): Announcement {
    return (this.announcement ??= { title });
  }

  /** Runs `work` and returns what it changed. Recordings may nest. */
  record(work: () => void): Change[] {
    const mark = new Map([...this.#states].map(([target, state]) => [target, copyOf(state)]));
    this.#marks.push(mark);
    work();
    this.#marks.pop();
    return [...mark].flatMap(([target, before]) => {
      const after = this.#states.get(target) ?? before;
      return BRANCHES.flatMap((branch) => (branch in before ? diff(target, branch, before, after) : []));
    });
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
