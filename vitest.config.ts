import { defineConfig } from "vitest/config";

const built = "tools/setup-built.ts";
const browser = "tools/setup-browser.ts";
const slow = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 10_000 } } };
/** The files of a worker load the source once. Loading it for each would take as long as the tests do. */
const shared = { isolate: false };

export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: 2,
    // "quick" and "all" are read in test/support.
    env: { TEST_MODE: mode },
    projects: [
      { test: { name: "unit", include: ["test/{core,rules,tools}/**/*.test.ts"], testTimeout: 30_000, ...shared } },
      { test: { name: "content", include: ["test/content/**/*.test.ts"], globalSetup: [built], ...slow, ...shared } },
      // These register rules of their own, which no other test must see.
      { test: { name: "extension", include: ["test/extension/**/*.test.ts"] } },
      { test: { name: "host", include: ["test/host/test/**/*.test.ts"], globalSetup: [browser], ...slow } },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: [built, browser],
          ...slow,
        },
      },
    ],
  },
}));
