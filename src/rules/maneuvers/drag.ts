import { onDemand } from "../../core/on-demand.ts";
import { contest, STEP } from "./contest.ts";

const work = onDemand(() => import("./drag-work.ts"));

/** Both move straight back, as far as the dragger's movement and the way behind allow. */
export const drag = contest({
  id: "drag",
  ...STEP,
  sized: true,
  land: work.land,
});
