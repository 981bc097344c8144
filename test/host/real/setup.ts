// Runs before each test file of `npm run test:foundry`.
import { beforeEach } from "vitest";
import { openTablesWith } from "../driver.ts";
import { RealTable } from "./real-table.ts";
import { readTarget } from "./target.ts";

let skip: ((note: string) => never) | undefined;

beforeEach((context) => {
  skip = context.skip;
  return () => (skip = undefined);
});

function unsupported(what: string): never {
  const note = `Only the test host has ${what}.`;
  skip?.(note);
  throw new Error(note);
}

openTablesWith(async ({ system, world }) => {
  if (system || world) unsupported("a choice of the system and the world that it opens");
  const table = await RealTable.open(readTarget(process.env.FOUNDRY_URL, process.env), unsupported);
  try {
    await table.reset();
  } catch (error) {
    await table.close().catch(() => undefined);
    throw error;
  }
  return table;
});
