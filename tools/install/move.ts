import { mkdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";

export interface Move {
  from: string;
  to: string;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * Makes all of the moves or, by throwing, none; an AggregateError says that some could not be taken back. It is
 * synchronous and listens for Ctrl+C, which so cannot cut it short.
 */
export function moveAll(moves: Move[]): void {
  const undo: (() => void)[] = [];
  const ignore = () => undefined;
  for (const signal of SIGNALS) process.on(signal, ignore);
  try {
    for (const { from, to } of moves) {
      const made = mkdirSync(path.dirname(to), { recursive: true });
      if (made) undo.push(() => rmSync(made, { recursive: true }));
      renameSync(from, to);
      undo.push(() => renameSync(to, from));
    }
  } catch (error) {
    try {
      for (const step of undo.toReversed()) step();
    } catch (further) {
      throw new AggregateError([error, further], (error as Error).message);
    }
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, ignore);
  }
}
