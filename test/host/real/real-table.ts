import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { BrowserContext, Page } from "playwright-core";
import { readManifest } from "../../../tools/manifest.ts";
import { root } from "../../../tools/paths.ts";
import { Seat, type JoinOptions } from "../driver/seat.ts";
import { launch, Table } from "../driver/table.ts";
import { USERS, type UserName } from "../server/new-world.ts";
import type { Target } from "./target.ts";

/** Foundry does not say when it is idle, so a table counts as settled once it has been silent this long. */
const QUIET_MS = 300;
const PATIENCE_MS = 90_000;
const THROW_AWAY = /throw.?away/i;
/** A write, on Foundry's socket or on the test host's. */
const WRITE = /"modifyDocument"|"kind":"operation"/;
/** Foundry draws its map with WebGL, which a browser without a screen has only in software. */
const SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export interface RealWorld {
  title: string;
  system: string;
  systemVersion: string;
  version: string;
  generation: number;
  isGM: boolean;
}

/** Ends a test that needs what only the test host has. */
export type Unsupported = (what: string) => never;

/** A table in a world that a real Foundry is running. */
export class RealTable extends Table {
  readonly #contexts = new Map<string, BrowserContext>();
  #target!: Target;
  #unsupported!: Unsupported;
  #lastHeard = 0;
  #writes = 0;

  static async open(target: Target, unsupported: Unsupported): Promise<RealTable> {
    const table = new RealTable(await launch(SOFTWARE_GL));
    table.#target = target;
    table.#unsupported = unsupported;
    return table;
  }

  /** Joins as the user's own Gamemaster, and refuses any world but a throw-away one of this system. */
  async inspect(): Promise<{ world: RealWorld; seat: Seat }> {
    const { user } = this.#target;
    const seat = await this.join(user as UserName);
    const world = await seat.page.evaluate<RealWorld>(`({
      title: game.world.title, system: game.system.id, systemVersion: game.system.version,
      version: game.version, generation: game.release.generation, isGM: game.user.isGM,
    })`);
    const { id } = readManifest(root);
    if (world.system !== id) throw new Error(`The world "${world.title}" runs on ${world.system}, not on ${id}.`);
    if (!THROW_AWAY.test(world.title))
      throw new Error(
        `The tests delete all that is in a world, so its title must hold "throw-away". This is "${world.title}".`,
      );
    if (!world.isGM) throw new Error(`${user} is not a Gamemaster. Name one in FOUNDRY_USER.`);
    return { world, seat };
  }

  /** Makes the world what a new one is on the test host. */
  async reset(): Promise<void> {
    const { seat } = await this.inspect();
    const script = await readFile(new URL("reset.js", import.meta.url), "utf8");
    await seat.macro(`const USERS = ${JSON.stringify(USERS)};\n${script}`);
    await seat.leave();
    this.#writes = 0;
  }

  get writes(): number {
    return this.#writes;
  }

  get stored(): never {
    return this.#unsupported("the server's copy of the world");
  }

  allowWrites(): never {
    return this.#unsupported("a server that fails on demand");
  }

  async settle(): Promise<void> {
    const start = Date.now();
    let loaded: number;
    do {
      loaded = this.loads.done;
      if (Date.now() - start > PATIENCE_MS) throw new Error("The table never became quiet: the clients keep writing.");
      await sleep(QUIET_MS);
      await Promise.all(this.pages.map((page) => page.evaluate("testHost.idle()")));
    } while (this.loads.pending || this.loads.done > loaded || Date.now() - this.#lastHeard < QUIET_MS);
  }

  /** Foundry gives a user one session, so a second tab must share it. */
  protected override async contextFor(user: string, options: JoinOptions): Promise<BrowserContext> {
    const known = this.#contexts.get(user);
    if (known?.pages().length) return known;
    const context = await super.contextFor(user, options);
    await context.addInitScript({ path: fileURLToPath(new URL("page.js", import.meta.url)) });
    this.#contexts.set(user, context);
    return context;
  }

  protected async enter(page: Page, user: string): Promise<void> {
    this.#listen(page);
    const [first] = page.context().pages();
    await page.goto(first && first !== page ? first.url() : `${this.#target.url}join`, { timeout: PATIENCE_MS });
    if (first === page) await this.#logIn(page, user);
    await page.waitForFunction("globalThis.game?.ready", null, { timeout: PATIENCE_MS });
  }

  /** Later builds of generation 14 ask for a name in place of a choice. */
  async #logIn(page: Page, user: string): Promise<void> {
    const field = page.locator('select[name="userid"], input[name="username"]');
    await field.waitFor().catch((cause: unknown) => {
      throw new Error(`No world is open for joining at ${this.#target.url}. Launch it first.`, { cause });
    });
    if ((await field.getAttribute("name")) === "userid") await field.selectOption({ label: user });
    else await field.fill(user);
    if (user === this.#target.user) await page.locator('input[name="password"]').fill(this.#target.password);
    await page.locator('button[name="join"]').click();
    await page.waitForURL(/\/game(\?|$)/).catch((cause: unknown) => {
      throw new Error("Foundry did not let this user in. Check FOUNDRY_USER and FOUNDRY_PASSWORD.", { cause });
    });
  }

  #listen(page: Page): void {
    const heard = () => void (this.#lastHeard = Date.now());
    page.on("websocket", (socket) => {
      socket.on("framereceived", heard).on("framesent", ({ payload }) => {
        heard();
        if (WRITE.test(String(payload))) this.#writes++;
      });
    });
  }

  protected override seatAt(page: Page): Seat {
    const seat = new Seat(page, () => this.settle());
    const drawn = () => this.#unsupported("tokens and areas that are elements of the page");
    return Object.assign(seat, { token: drawn, area: drawn });
  }

  /** Foundry only warns of a deprecated call, and complains of any browser without a graphics card. */
  protected override isFault(type: string, text: string): boolean {
    if (/hardware acceleration|WebGL/i.test(text)) return false;
    return type === "error" || (type === "warning" && /deprecated since/i.test(text) && text.includes("/systems/"));
  }
}
