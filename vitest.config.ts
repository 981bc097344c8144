import { defineConfig } from "vitest/config";

const built = "tools/setup-built.ts";
const browser = "tools/setup-browser.ts";
const slow = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 10_000 } } };

export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: "unit", include: ["test/{core,rules,tools}/**/*.test.ts"], testTimeout: 30_000 } },
      { test: { name: "content", include: ["test/content/**/*.test.ts"], globalSetup: [built], ...slow } },
      { test: { name: "host", include: ["test/host/test/**/*.test.ts"], globalSetup: [browser], ...slow } },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: [built, browser],
          env: { GENERATIONS: mode },
          ...slow,
        },
      },
    ],
  },
}));
