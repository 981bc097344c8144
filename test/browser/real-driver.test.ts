import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../tools/paths.ts";
import { readTarget } from "../host/real/target.ts";
import { startServer } from "../host/server/server.ts";

// The driver for a real Foundry, rehearsed on the test host: it gets an address and nothing else.

async function serve(generation, title) {
  const documents = {
    User: [{ _id: "gamemaster000000", name: "Gamemaster", role: 4 }],
    Scene: [],
    Actor: [{ _id: "leftover00000000", name: "Left over", type: "npc" }],
  };
  const server = await startServer({ generation, title, joinForm: true, world: { documents, packs: [] } });
  onTestFinished(() => server.close());
  return server;
}

function run(...args) {
  const env = { ...process.env, NO_COLOR: "1", FOUNDRY_USER: "", FOUNDRY_PASSWORD: "" };
  return promisify(execFile)(process.execPath, ["--import", "tsx", "test/host/real/run.ts", ...args], {
    cwd: root,
    env,
  });
}

test("an address must be given, and must be on this machine", () => {
  expect(readTarget("http://localhost:8/vtt/game", {}).url).toBe("http://localhost:8/vtt/");
  expect(() => readTarget(undefined, {})).toThrow("Usage");
  expect(() => readTarget("localhost:8", {})).toThrow("is not an address");
  expect(() => readTarget("https://foundry.invalid", {})).toThrow("is not this machine");
});

test("a world that is not called throw-away is refused, and keeps what it holds", async () => {
  const { url, hub } = await serve(13, "Our campaign");
  await expect(run(url)).rejects.toThrow(/its title must hold "throw-away". This is "Our campaign"/);
  expect([hub.stored.documents.Actor.length, hub.stored.documents.User.length]).toEqual([1, 1]);
});

test("a throw-away world is emptied, gets its users and scene, and runs the tests of its generation", async () => {
  const { url, hub } = await serve(14, "Throw-away");
  const { stdout } = await run(url, "test/browser/first-evening.test.ts");
  expect(stdout).toMatch(/Tests +(\d+) passed \| \1 skipped/);
  const names = (type) => hub.stored.documents[type].map(({ name }) => name);
  expect(names("User")).toEqual(["Gamemaster", "DM", "Assistant", "Ann", "Ben"]);
  expect(names("Actor")).not.toContain("Left over");
}, 400_000);
