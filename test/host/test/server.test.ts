import { expect, test } from "vitest";
import { startServer } from "../server/server.ts";
import { withFixture } from "./fixture.ts";

test("the server listens on loopback, under a route prefix, for its own pages only", () =>
  withFixture({}, async (system) => {
    const server = await startServer({ generation: 14, system });
    const status = async (path: string, headers = {}) => (await fetch(new URL(path, server.url), { headers })).status;
    try {
      expect(new URL(server.url).hostname).toBe("127.0.0.1");
      expect(await status("systems/fixture/system.json")).toBe(200);
      expect(await status("/systems/fixture/system.json")).toBe(404);
      expect(await status("host/styles/..%2Ftsconfig.json")).toBe(404);
      expect(await status("join", { origin: "http://localhost:1" })).toBe(403);
    } finally {
      await server.close();
    }
  }));

test.each([
  [{ compatibility: { maximum: "13" } }, "rules out"],
  [{ esmodules: ["absent.js"] }, "does not exist"],
])("the manifest %j is refused", async (manifest, reason) => {
  await expect(withFixture({ manifest }, (system) => startServer({ generation: 14, system }))).rejects.toThrow(reason);
});
