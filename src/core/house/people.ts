import { flag, rowsOf, words } from "../model/fields.ts";

export const actor = {
  knives: rowsOf({ text: words() }),
  secretMajor: words(),
  secretMinor: words(),
  secretShared: words(),
  /** The uuid of the character who knows the shared secret. */
  secretKeeper: words(),
  /** Whether this character is aware that the keeper knows. */
  secretAware: flag(),
  guest: flag(),
};
export const item = {};
export const world = {};
