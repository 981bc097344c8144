import { onDemand } from "../../core/on-demand.ts";
import { text } from "../../core/text.ts";
import type { SceneRule } from "./kind.ts";
import { SCENE_LIMITS } from "./limits.ts";

const work = onDemand(() => import("./domestication-work.ts"));

export type Options = Record<"dc" | "successes" | "perDay" | "days", number>;

/** Wins a creature over in a few tries a day. Failures make it warier, and neglect undoes the work. */
export const domestication: SceneRule<Options> = {
  id: "domestication",
  needs: ["scene-checks"],
  options: { dc: 10, successes: 5, perDay: 2, days: 7 },
  limits: {
    dc: SCENE_LIMITS.dc,
    successes: SCENE_LIMITS.successes,
    perDay: { min: 1, max: 10 },
    days: { min: 1, max: 365 },
  },
  commands: () => ({ "scene-day": { dm: true, run: work.passDay } }),
  // A pet rests with the characters of the players who own it.
  companions(game, resting) {
    const players = game.reader.users().filter((user) => !user.dm && resting.some(({ uuid }) => user.owns(uuid)));
    const theirs = game.reader.followers().filter((uuid) => players.some((user) => user.owns(uuid)));
    return theirs.filter((uuid) => game.reader.actor(uuid)?.system.house.petOf);
  },
  panels: () => ({
    play({ actor }) {
      const name = actor?.system.house.petOf;
      return name ? [{ id: "pet", label: "", notes: [text("scene.pet", { name })] }] : [];
    },
  }),
  kind: work.kind,
};
