import type { Locator, Page } from "playwright-core";
import type { Handle, Point, SeatHandle, ShownNotice, Step } from "../shared/handle.ts";

declare const testHost: Handle;
declare const testSeat: SeatHandle;

export interface JoinOptions {
  theme?: "light" | "dark";
  viewport?: { width: number; height: number };
}

export type RollMode = "public" | "gm" | "blind" | "self";

/** One user's browser tab. Each method that acts waits for the whole table to settle. */
export class Seat {
  readonly #settle: () => Promise<void>;

  constructor(
    readonly page: Page,
    settle: () => Promise<void>,
  ) {
    this.#settle = settle;
  }

  /** Runs a function in the page. It sees Foundry's globals and its argument, and nothing of the test's scope. */
  async run<Result, Arg = undefined>(fn: (arg: Arg) => Result | Promise<Result>, arg?: Arg): Promise<Result> {
    const result = await this.page.evaluate(fn as (arg: unknown) => Result | Promise<Result>, arg);
    await this.#settle();
    return result;
  }

  /** Runs the body of a script macro, and resolves to the JSON form of what it returns. */
  async macro(command: string): Promise<unknown> {
    const json = await this.run(async (text) => JSON.stringify((await testSeat.runMacro(text)) ?? null), command);
    return JSON.parse(json) as unknown;
  }

  /** Fixes the next dice that this seat rolls. */
  async queueDice(...faces: number[]): Promise<void> {
    await this.page.evaluate((queued) => void testHost.queuedFaces.push(...queued), faces);
  }

  unusedDice(): Promise<number[]> {
    return this.page.evaluate(() => testHost.queuedFaces);
  }

  async openSheet(uuid: string): Promise<Locator> {
    return this.page.locator(`[id="${await this.run((target) => testSeat.openSheet(target), uuid)}"]`);
  }

  window(title: string | RegExp): Locator {
    return this.page.locator(".application", { has: this.page.locator(".window-title", { hasText: title }) });
  }

  dialog(): Locator {
    return this.page.locator("dialog.application").last();
  }

  /** Moves a window into a browser window of its own, as generation 14 can, and resolves to it there. */
  async popOut(window: Locator): Promise<Locator> {
    const id = (await window.getAttribute("id")) ?? "";
    const opened = this.page.waitForEvent("popup");
    await this.macro(`await foundry.applications.instances.get(${JSON.stringify(id)}).detachWindow()`);
    const popup = await opened;
    popup.setDefaultTimeout(15_000);
    return popup.locator(`[id="${id}"]`);
  }

  closeWindows(): Promise<void> {
    return this.run(() => testSeat.closeWindows());
  }

  message(id: string): Locator {
    return this.page.locator(`#chat .chat-log > .chat-message[data-message-id="${id}"]`);
  }

  lastMessage(): Locator {
    return this.page.locator("#chat .chat-log > .chat-message").last();
  }

  /** Shows a tab of the sidebar, and resolves to its panel. */
  async sidebar(tab: string): Promise<Locator> {
    await this.page.evaluate((id) => testSeat.showTab(id), tab);
    return this.page.locator(`#${tab}`);
  }

  async compendiumEntry(packId: string, name: string): Promise<Locator> {
    await this.run((pack) => testSeat.openPack(pack), packId);
    const id = await (await this.page.waitForFunction((pack) => testSeat.packWindow(pack), packId)).jsonValue();
    return this.page.locator(`[id="${id}"] .directory-item[data-entry-id]`, {
      has: this.page.getByText(name, { exact: true }),
    });
  }

  drag(from: Locator, to: Locator): Promise<void> {
    return this.#dragTo(from, to);
  }

  /** `x` and `y` are scene pixels, and a grid square is 100 wide. Windows over that place do not get in the way. */
  async dropOnScene(from: Locator, position: Point): Promise<void> {
    const inWindow = await this.page.evaluate((point) => testSeat.inWindow(point), position);
    await this.#dragTo(from, this.page.locator("#board"), inWindow);
  }

  hotbarSlot(slot: number): Locator {
    return this.page.locator(`#hotbar [data-slot="${slot}"]`);
  }

  token(uuid: string): Locator {
    return this.page.locator(`#board [data-token-id="${uuid.split(".")[3]}"]`);
  }

  /** Drags a token to a place, or through several. */
  moveToken(uuid: string, ...path: Step[]): Promise<void> {
    return this.run((move) => testSeat.moveToken(move.uuid, move.path), { uuid, path });
  }

  /** Points at a place in scene pixels and clicks it, panning there if need be. Windows do not get in the way. */
  clickScene(point: Point, { button = "left" }: { button?: "left" | "right" } = {}): Promise<void> {
    return this.run((click) => testHost.clickScene(click.point, click.button), {
      point,
      button: button === "left" ? 0 : 2,
    });
  }

  /** The template or region with this UUID, as it is drawn on the board. */
  area(uuid: string): Locator {
    return this.page.locator(`#board [data-area-id="${uuid.split(".")[3]}"] .shape`);
  }

  target(...tokenUuids: string[]): Promise<void> {
    return this.run((uuids) => testSeat.target(uuids), tokenUuids);
  }

  select(...tokenUuids: string[]): Promise<void> {
    return this.run((uuids) => testSeat.select(uuids), tokenUuids);
  }

  setRollMode(mode: RollMode): Promise<void> {
    return this.run((chosen) => testSeat.setRollMode(chosen), mode);
  }

  /** The text of each notification since the page loaded, oldest first, even those that have faded. */
  async notices(type?: "info" | "success" | "warning" | "error"): Promise<string[]> {
    await this.#settle();
    const all: ShownNotice[] = await this.page.evaluate(() => testHost.notices);
    return all.filter((notice) => notice.type === (type ?? notice.type)).map(({ text }) => text);
  }

  async reload(): Promise<void> {
    await this.#settle();
    await this.page.reload();
    await this.page.evaluate("testHost.booted");
    await this.#settle();
  }

  async leave(): Promise<void> {
    await this.page.close();
    await this.#settle();
  }

  /** Sends the browser's drag events to the two elements, so that it does not matter which window is on top. */
  async #dragTo(from: Locator, to: Locator, position?: Point): Promise<void> {
    await Promise.all([from.waitFor(), to.waitFor()]);
    await from.evaluate(
      (start, [target, at]) => {
        const source = start.closest("[draggable=true]");
        if (!source) throw new Error("That element cannot be dragged.");
        const box = target.getBoundingClientRect();
        const [clientX, clientY] = [at?.x ?? box.x + box.width / 2, at?.y ?? box.y + box.height / 2];
        const init = { bubbles: true, cancelable: true, dataTransfer: new DataTransfer(), clientX, clientY };
        if (!source.dispatchEvent(new DragEvent("dragstart", init))) return;
        target.dispatchEvent(new DragEvent("dragenter", init));
        const refused = target.dispatchEvent(new DragEvent("dragover", init));
        if (!refused) target.dispatchEvent(new DragEvent("drop", init));
        // A browser empties the data once the drop event's handlers have returned.
        init.dataTransfer.clearData();
        source.dispatchEvent(new DragEvent("dragend", init));
      },
      [(await to.elementHandle())!, position] as const,
    );
    await this.#settle();
  }
}
