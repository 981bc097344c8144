import { onDemand } from "../../core/on-demand.ts";
import { text } from "../../core/text.ts";
import { contest, STEP } from "./contest.ts";

const work = onDemand(() => import("./overrun-work.ts"));

/** Passes through the target's space, and knocks it down if beaten by enough. It may step aside instead. */
export const overrun = contest({
  id: "overrun",
  options: { ...STEP.options, leg: 2 },
  limits: { leg: { min: 0, max: 10 } },
  sized: true,
  finish({ test }, _roll, { actor }, { leg }) {
    const more = actor.system.house.legs - 2;
    if (more > 0 && leg) test?.modifiers.push({ source: "legs", value: -leg * more });
  },
  laterOffers({ card, rows: [row] }) {
    const open = row?.save !== undefined && row.save.test === undefined && !card.choices.includes("unopposed");
    return open ? [{ id: "unopposed", of: row.target?.uuid }] : [];
  },
  land: work.land,
  more: {
    panels: () => ({
      details: () => [{ id: "build", label: text("group.fighting"), stored: [{ path: "house.legs", label: "legs" }] }],
    }),
  },
});
