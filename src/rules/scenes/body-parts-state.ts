import { choice, rowsOf, words, type Values } from "../../core/index.ts";

export const PART_STATES = ["healthy", "wounded", "disabled", "missing"] as const;
export const PART_ORIGINS = ["natural", "grafted", "prosthetic"] as const;

export const HOUSE = {
  actor: {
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
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}
