import { findBrowser } from "./browser.ts";

/** Vitest's global set-up for tests that need a browser, so that workers never race to install one. */
export async function setup(): Promise<void> {
  process.env.CHROME_PATH = await findBrowser();
}
