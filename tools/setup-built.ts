import { ensureBuilt } from "./built.ts";

/** Vitest's global set-up for tests that read `dist/`. */
export function setup(): Promise<void> {
  return ensureBuilt();
}
