import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import { asData, type Stored } from "../shared/data.ts";
import type { Manifest, Notice, Request, StoredWorld } from "../shared/protocol.ts";
import { seededRandom } from "../shared/random.ts";
import { indexEntry } from "./packs.ts";
import { World } from "./world.ts";

interface Connection {
  socket: WebSocket;
  user: Stored;
  /** Each direction keeps its own order, as on a real socket, but no order holds between connections. */
  lanes: { in: Promise<void>; out: Promise<void> };
}

export interface HubOptions {
  manifest: Manifest;
  packs: Map<string, Stored[]>;
  seed: number;
  /** The longest delay, in milliseconds, of one message in one direction. */
  latency: number;
  world?: StoredWorld;
}

/** Passes messages between the connected clients and the world, late. */
export class Hub {
  /** Database operations carried out so far. A batch counts as one. */
  writes = 0;
  /** Once `writes` has reached this, every operation fails, as if the server had gone down. */
  mostWrites = Infinity;
  /** While this is set, every message takes exactly this many milliseconds in each direction. */
  fixedLatency?: number;
  /** Rises with every message other than a ping, so that a driver can tell when all is quiet. */
  activity = 0;
  readonly #connections = new Set<Connection>();
  readonly #options: HubOptions;
  readonly #random: () => number;
  readonly #world: World;
  #joins = 0;
  #paused = false;

  constructor(options: HubOptions) {
    this.#options = options;
    this.#random = seededRandom(options.seed);
    this.#world = new World(options.manifest, options.world);
    for (const { name, documents } of this.#world.packs) options.packs.set(name, documents);
  }

  get stored(): StoredWorld {
    return structuredClone({ documents: this.#world.documents, packs: this.#world.packs });
  }

  get connectionCount(): number {
    return this.#connections.size;
  }

  connect(socket: WebSocket, userName: string | null): void {
    const user = this.#world.documents.User?.find(({ name }) => name === userName);
    if (!user) return socket.close(1008, "No such user");
    const connection = { socket, user, lanes: { in: Promise.resolve(), out: Promise.resolve() } };
    if (!this.#isOnline(user)) this.#broadcast({ kind: "presence", userId: user._id, active: true });
    this.#connections.add(connection);
    this.#send(connection, {
      kind: "welcome",
      paused: this.#paused,
      userId: user._id,
      seed: this.#options.seed * 1000 + this.#joins++,
      world: this.#world.documents,
      activeUserIds: [...this.#connections].map((other) => other.user._id),
      worldPacks: this.#world.packs.map(({ documents: _documents, ...pack }) => pack),
      indexes: Object.fromEntries([...this.#options.packs].map(([name, all]) => [name, all.map(indexEntry)])),
    });
    socket.on("message", (text: Buffer) => this.#delay(connection, "in", () => this.#receive(connection, text)));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#connections.delete(connection);
      if (!this.#isOnline(user)) this.#broadcast({ kind: "presence", userId: user._id, active: false });
    });
  }

  #isOnline(user: Stored): boolean {
    return [...this.#connections].some((connection) => connection.user === user);
  }

  #receive(from: Connection, text: Buffer): void {
    let requestId = 0;
    try {
      const request = JSON.parse(text.toString()) as Request & { requestId: number };
      requestId = request.requestId;
      if (request.kind !== "ping") this.activity++;
      this.#send(from, this.#answer(from, request, requestId));
    } catch (error) {
      this.#send(from, { kind: "reply", requestId, error: (error as Error).message });
    }
  }

  #answer(from: Connection, request: Request, requestId: number): Notice {
    const { manifest, packs } = this.#options;
    if (["operation", "batch"].includes(request.kind) && this.writes >= this.mostWrites)
      throw new Error("The server is down.");
    if (request.kind === "batch") {
      const outcomes = this.#world.performAll(from.user, request.operations);
      this.writes++;
      this.#broadcast({ kind: "outcomes", outcomes }, from);
      return { kind: "outcomes", outcomes, requestId };
    }
    if (request.kind === "operation") {
      const outcome = this.#world.perform(from.user, request.operation);
      const seconds = outcome.type === "Combat" ? Number(asData(outcome.options.worldTime).delta ?? 0) : 0;
      this.writes++;
      if (seconds) this.#broadcast({ kind: "outcome", outcome: this.#world.advanceTime(from.user, seconds) });
      this.#broadcast({ kind: "outcome", outcome }, from);
      return { kind: "outcome", outcome, requestId };
    }
    if (request.kind === "pack") {
      const result = packs.get(request.name)?.filter(({ _id }) => request.ids?.includes(_id) ?? true);
      return { kind: "reply", requestId, result };
    }
    if (request.kind === "socket" && manifest.socket && request.event === `system.${manifest.id}`) {
      this.#broadcast({ kind: "socket", event: request.event, data: request.data, senderId: from.user._id }, from);
    }
    if (request.kind === "pause") {
      this.#paused = request.paused;
      this.#broadcast({ kind: "pause", userId: from.user._id, paused: request.paused }, from);
    }
    if (request.kind === "targets") this.#broadcast({ kind: "targets", userId: from.user._id, ids: request.ids }, from);
    return { kind: "reply", requestId };
  }

  #broadcast(notice: Notice, except?: Connection): void {
    this.activity++;
    for (const connection of this.#connections) if (connection !== except) this.#send(connection, notice);
  }

  #send(connection: Connection, notice: Notice): void {
    const text = JSON.stringify(notice);
    this.#delay(connection, "out", () => connection.socket.send(text));
  }

  #delay({ lanes }: Connection, direction: "in" | "out", step: () => void): void {
    const latency = this.fixedLatency ?? this.#random() * this.#options.latency;
    lanes[direction] = Promise.all([lanes[direction], sleep(latency)]).then(step);
  }
}
