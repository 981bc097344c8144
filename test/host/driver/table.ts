import { fileURLToPath } from "node:url";
import { chromium, type Browser, type BrowserContext, type Page, type Request } from "playwright-core";
import { findBrowser } from "../../../tools/browser.ts";
import type { UserName } from "../server/new-world.ts";
import type { StoredWorld } from "../shared/protocol.ts";
import { Seat, type JoinOptions } from "./seat.ts";

const COMPILING_MS = 80;

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
  "--disable-quic",
];

export async function launch(flags: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: await findBrowser(), args: [...FLAGS, ...flags] });
}

/** One world, and the browser whose users play in it. */
export abstract class Table {
  readonly #browser: Browser;
  readonly #seats: Seat[] = [];
  readonly #errors: string[] = [];
  readonly #loading = new Map<Request, Page>();
  #loaded = 0;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** Database operations carried out so far. */
  abstract get writes(): number;

  /** A copy of what the server holds, which `openTable` takes as `world`. */
  abstract get stored(): StoredWorld;

  /** Lets this many more writes through, and fails the rest. */
  abstract allowWrites(count: number): void;

  /** Waits until no message is on its way and no page is rendering. */
  abstract settle(): Promise<void>;

  /** Takes a blank page into the game. */
  protected abstract enter(page: Page, user: string): Promise<void>;

  protected get pages(): Page[] {
    return this.#seats.map(({ page }) => page).filter((page) => !page.isClosed());
  }

  /** A page cannot tell that a script which it has asked for with `import()` is still on its way. */
  protected get loads(): { pending: boolean; done: number } {
    return { pending: [...this.#loading.values()].some((page) => !page.isClosed()), done: this.#loaded };
  }

  protected async contextFor(_user: string, options: JoinOptions): Promise<BrowserContext> {
    const { theme = "dark", viewport = { width: 1600, height: 900 } } = options;
    const context = await this.#browser.newContext({ colorScheme: theme, viewport });
    await context.addInitScript({ path: fileURLToPath(new URL("page.js", import.meta.url)) });
    return context;
  }

  protected seatAt(page: Page): Seat {
    return new Seat(page, () => this.settle());
  }

  /** Joining twice as one user gives that user a second connection. */
  async join(user: UserName, options: JoinOptions = {}): Promise<Seat> {
    const page = await (await this.contextFor(user, options)).newPage();
    page.setDefaultTimeout(15_000);
    this.#watch(page, user);
    try {
      await this.enter(page, user);
      await page.evaluate("testHost.booted");
    } catch (cause) {
      await page.close();
      throw new Error([`${user} could not join: ${(cause as Error).message}`, ...this.takeErrors()].join("\n"), {
        cause,
      });
    }
    const seat = this.seatAt(page);
    this.#seats.push(seat);
    await this.settle();
    return seat;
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
    }
    if (errors.length > 0) throw new Error(`Errors in the browser:\n${errors.join("\n")}`);
  }

  protected isFault(type: string, _text: string): boolean {
    return type === "error";
  }

  #watch(page: Page, user: UserName): void {
    const done = (request: Request) => {
      if (this.#loading.delete(request)) this.#loaded++;
    };
    // A script that has arrived is still to be compiled, off the page's thread, and nothing says when that is over.
    const arrived = (request: Request) =>
      request.resourceType() === "script" ? setTimeout(done, COMPILING_MS, request) : done(request);
    page.on("request", (request) => {
      if (["script", "fetch"].includes(request.resourceType())) this.#loading.set(request, page);
    });
    page.on("requestfinished", arrived).on("requestfailed", done);
    // What the last page was loading may never be reported as ended.
    page.on("domcontentloaded", () => this.#loading.forEach((owner, request) => owner === page && done(request)));
    page.on("pageerror", (error) => this.#errors.push(`${user}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      const text = message.text();
      const where = text.startsWith("Failed to load") ? ` ${message.location().url}` : "";
      if (this.isFault(message.type(), text)) this.#errors.push(`${user}: ${text}${where}`);
    });
  }
}
