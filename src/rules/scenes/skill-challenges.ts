import { onDemand } from "../../core/on-demand.ts";
import type { SceneRule } from "./kind.ts";

const work = onDemand(() => import("./skill-challenges-work.ts"));

export type Options = { failures: number; noRepeat: string };

/** The party meets one obstacle with any rolls it can justify. Failing does not end it, and only makes the end worse. */
export const skillChallenges: SceneRule<Options> = {
  id: "skill-challenges",
  needs: ["scene-checks"],
  options: { failures: 3, noRepeat: "own" },
  limits: { failures: { min: 1, max: 10 }, noRepeat: ["own", "anyone"] },
  commands: () => ({ "scene-round": { dm: true, run: work.nextRound } }),
  kind: work.kind,
};
