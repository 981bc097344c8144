import { defineConfig } from "vitest/config";
import { root } from "../../../tools/paths.ts";

/** All files share the one world, so they take turns. */
export default defineConfig({
  root,
  test: {
    include: ["test/browser/**/*.test.ts"],
    exclude: ["test/browser/{real-driver,release,stored-worlds,upgrade}.test.ts"],
    setupFiles: ["test/host/real/setup.ts"],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
