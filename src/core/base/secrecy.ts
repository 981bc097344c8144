import type { Text } from "./text.ts";

/** The user who is looking. */
export interface Viewer {
  dm: boolean;
  /** Whether they may know what happens to the actor or item with this uuid. */
  knows(uuid: string): boolean;
}

/** What a text is to this viewer: itself, its plainer form, or nothing. */
export function readBy(viewer: Viewer, line: Text): Text | undefined {
  const allowed = viewer.dm || (!line.dm && (line.about === undefined || viewer.knows(line.about)));
  return allowed ? line : line.plainer;
}

// Rules copy a creature's name into texts, lists and stored rows as a plain string. So the name of a hidden token
// stands between two invisible characters, which go wherever it goes and are found again when it is shown.
const MARK = "\u2063";
const MARKED = /\u2063([^\u2063]*)\u2063/g;

export function hiddenName(name: string): string {
  return MARK + name.replaceAll(MARK, "") + MARK;
}

/** The DM reads each hidden name in these words, and a player reads `unseen` in its place. */
export function namesReadBy({ dm }: Viewer, words: string, unseen: () => string): string {
  return words.replace(MARKED, (_marked, name: string) => (dm ? name : unseen()));
}
