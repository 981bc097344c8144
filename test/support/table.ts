import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { openTable } from "../host/driver.ts";
import { stage } from "./stage.ts";
import { BOTH, USUAL } from "./generations.ts";

export { stage };

/**
 * Runs a suite on each of the generations, at one table with a DM and the named players. The object that `suite` gets is
 * filled before its first test. After each test, no browser may have logged an error or have dice left over.
 */
export function atTable(title, players, suite, generations = USUAL) {
  describe.each(generations)(`${title}, generation %i`, (generation) => {
    const at = { generation };
    const seats = () =>
      [at.dm, ...players.map((name) => at[name.toLowerCase()])].filter(({ page }) => !page.isClosed());
    beforeAll(async () => {
      at.table = await openTable({ generation });
      at.dm = await at.table.join("DM");
      for (const name of players) at[name.toLowerCase()] = await at.table.join(name);
      Object.assign(at, stage(at.dm));
      at.click = async (within, name, options) => {
        await within
          .getByRole("button", { name, exact: typeof name === "string" })
          .first()
          .click(options);
        await at.table.settle();
      };
      at.press = async (page, ...keys) => {
        for (const key of keys) {
          await page.keyboard.press(key);
          await at.table.settle();
        }
      };
      at.type = async (input, typed) => {
        await input.fill(typed);
        await input.press("Enter");
        await at.table.settle();
      };
    });
    afterEach(async () => {
      for (const seat of seats()) {
        await seat.closeWindows();
        expect(await seat.unusedDice()).toEqual([]);
      }
      expect(at.table.takeErrors()).toEqual([]);
    });
    afterAll(() => at.table?.close());
    suite(at);
  });
}

/** For a suite that meets a difference between the generations. */
export const atTableOnBoth = (title, players, suite) => atTable(title, players, suite, BOTH);

export const words = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");
export const lastNotice = async (seat) => (await seat.notices()).at(-1);
export const panel = (seat) => seat.page.locator("#grit5e-table");
