import { choice, rowsOf, words } from "./fields.ts";

export const PART_STATES = ["healthy", "wounded", "disabled", "missing"] as const;
export const PART_ORIGINS = ["natural", "grafted", "prosthetic"] as const;

export const actor = {
  /** Only the parts that something has happened to. */
  bodyParts: rowsOf({
    id: words(),
    state: choice(PART_STATES),
    origin: choice(PART_ORIGINS),
    /** What the DM has put in place of the usual hindrance. */
    hindrance: words(),
    /** The id of the item that was grafted here. */
    item: words(),
    /** Only a part that was added has one. */
    name: words(),
  }),
};
export const item = {};
export const world = {};
