import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { ensureBuilt } from "../../../tools/built.ts";
import { startServer, type HostServer, type ServerOptions } from "../server/server.ts";
import type { StoredWorld } from "../shared/protocol.ts";
import { launch, Table } from "./table.ts";

export type TableOptions = Pick<
  ServerOptions,
  "generation" | "system" | "seed" | "latency" | "world" | "standInPictures"
>;

const MOST_ROUNDS = 500;

/** A table with a server of its own, on the test host. */
class HostTable extends Table {
  readonly #server: HostServer;

  constructor(server: HostServer, browser: Browser) {
    super(browser);
    this.#server = server;
  }

  get writes(): number {
    return this.#server.hub.writes;
  }

  get stored(): StoredWorld {
    return this.#server.hub.stored;
  }

  allowWrites(count: number): void {
    this.#server.hub.mostWrites = this.writes + count;
  }

  /** Has every message take this many milliseconds in each direction, or with none a short and seeded time again. */
  fixLatency(milliseconds?: number): void {
    this.#server.hub.fixedLatency = milliseconds;
  }

  protected async enter(page: Page, user: string): Promise<void> {
    await page.goto(`${this.#server.url}game?user=${user}`);
  }

  async settle(): Promise<void> {
    const { hub } = this.#server;
    for (let round = 0, quiet = 0; round < MOST_ROUNDS; round++) {
      const before = hub.activity + this.loads.done;
      const { pages } = this;
      await Promise.all(pages.map((page) => page.evaluate("testHost.idle()")));
      const stillLeaving = hub.connectionCount > pages.length;
      const waiting = stillLeaving || this.loads.pending;
      quiet = waiting || hub.activity + this.loads.done !== before ? 0 : quiet + 1;
      if (quiet === 2) return;
      if (waiting) await sleep(20);
    }
    throw new Error("The table never became quiet: the clients keep writing.");
  }

  override async close(): Promise<void> {
    try {
      await super.close();
    } finally {
      await this.#server.close();
    }
  }
}

export async function openHostTable(options: TableOptions): Promise<Table> {
  if (!options.system) await ensureBuilt();
  const server = await startServer(options);
  try {
    return new HostTable(server, await launch());
  } catch (error) {
    await server.close();
    throw error;
  }
}
