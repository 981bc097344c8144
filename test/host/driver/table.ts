import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Browser, type Page } from "playwright-core";
import { findBrowser } from "../../../tools/browser.ts";
import { ensureBuilt } from "../../../tools/built.ts";
import type { UserName } from "../server/new-world.ts";
import { startServer, type HostServer, type ServerOptions } from "../server/server.ts";
import type { StoredWorld } from "../shared/protocol.ts";
import { Seat, type JoinOptions } from "./seat.ts";

export type TableOptions = Pick<ServerOptions, "generation" | "system" | "seed" | "latency" | "world">;

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
  "--disable-quic",
];
const MOST_ROUNDS = 200;

/** One world on its own server, and the browser whose users play in it. */
export class Table {
  readonly #server: HostServer;
  readonly #browser: Browser;
  readonly #seats: Seat[] = [];
  readonly #errors: string[] = [];

  constructor(server: HostServer, browser: Browser) {
    this.#server = server;
    this.#browser = browser;
  }

  /** Database operations carried out so far. */
  get writes(): number {
    return this.#server.hub.writes;
  }

  /** A copy of what the server holds, which `openTable` takes as `world`. */
  get stored(): StoredWorld {
    return this.#server.hub.stored;
  }

  /** Lets this many more writes through, and fails the rest. */
  allowWrites(count: number): void {
    this.#server.hub.mostWrites = this.writes + count;
  }

  /** Joining twice as one user gives that user a second connection. */
  async join(
    user: UserName,
    { theme = "dark", viewport = { width: 1600, height: 900 } }: JoinOptions = {},
  ): Promise<Seat> {
    const page = await this.#browser.newPage({ colorScheme: theme, viewport });
    page.setDefaultTimeout(15_000);
    this.#watch(page, user);
    // tsx wraps inner functions in this helper, also in those that `run` sends to the page.
    await page.addInitScript("globalThis.__name = (fn) => fn");
    const seat = new Seat(page, () => this.settle());
    try {
      await page.goto(`${this.#server.url}game?user=${user}`);
      await page.evaluate("testHost.booted");
    } catch (cause) {
      await page.close();
      throw new Error([`${user} could not join: ${(cause as Error).message}`, ...this.takeErrors()].join("\n"), {
        cause,
      });
    }
    this.#seats.push(seat);
    await this.settle();
    return seat;
  }

  /** Waits until no message is on its way and no page is rendering. */
  async settle(): Promise<void> {
    const { hub } = this.#server;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const before = hub.activity;
      const pages = this.#seats.map(({ page }) => page).filter((page) => !page.isClosed());
      await Promise.all(pages.map((page) => page.evaluate("testHost.idle()")));
      const stillLeaving = hub.connectionCount > pages.length;
      if (stillLeaving) await sleep(20);
      else if (round > 0 && hub.activity === before) return;
    }
    throw new Error("The table never became quiet: the clients keep writing.");
  }

  /** The page and console errors so far. Once taken, they no longer make `close` throw. */
  takeErrors(): string[] {
    return [...new Set(this.#errors.splice(0))];
  }

  async close(): Promise<void> {
    let errors: string[];
    try {
      await this.settle();
    } finally {
      errors = this.takeErrors();
      await this.#browser.close();
      await this.#server.close();
    }
    if (errors.length > 0) throw new Error(`Errors in the browser:\n${errors.join("\n")}`);
  }

  #watch(page: Page, user: UserName): void {
    page.on("pageerror", (error) => this.#errors.push(`${user}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      const text = message.text();
      const where = text.startsWith("Failed to load") ? ` ${message.location().url}` : "";
      if (message.type() === "error") this.#errors.push(`${user}: ${text}${where}`);
    });
  }
}

/** Starts an empty world with one active scene. Without `system`, it runs an up-to-date `dist`. */
export async function openTable(options: TableOptions): Promise<Table> {
  if (!options.system) await ensureBuilt();
  const executablePath = await findBrowser();
  const server = await startServer(options);
  try {
    return new Table(server, await chromium.launch({ executablePath, args: FLAGS }));
  } catch (error) {
    await server.close();
    throw error;
  }
}
