import { SIZES } from "../../src/core/model/config.ts";
import type { ActorSource } from "./actor-source.ts";

// Foundry's TOKEN_DISPOSITIONS and TOKEN_DISPLAY_MODES.
const DISPOSITIONS = { hostile: -1, neutral: 0, friendly: 1 };
const SHOWN = { ownerHover: 20, hover: 30, owner: 40 };

/** A character's tokens all share its sheet. Each token of a monster is its own numbered creature. */
export function prototypeToken(name: string, { type, icon, size, senses, disposition }: ActorSource) {
  const character = type === "character";
  return {
    name,
    actorLink: character,
    appendNumber: !character,
    width: SIZES[size].squares,
    height: SIZES[size].squares,
    texture: { src: icon },
    disposition: DISPOSITIONS[disposition ?? (character ? "friendly" : "hostile")],
    displayName: character ? SHOWN.hover : SHOWN.ownerHover,
    displayBars: SHOWN.owner,
    bar1: { attribute: "attributes.hp" },
    // A token's range is how far it sees without light.
    sight: {
      enabled: true,
      range: Math.max(0, ...[senses.darkvision, senses.blindsight, senses.truesight].map((feet) => feet ?? 0)),
    },
  };
}
