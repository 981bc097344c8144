import { onDemand } from "../../core/on-demand.ts";
import type { Panel } from "../../core/panel.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";

const work = onDemand(() => import("./milestones-work.ts"));

const GRANT: Panel = {
  id: "milestones",
  label: "",
  acts: [{ label: text("builder.grant"), hint: text("builder.grantHint"), dm: true, command: "milestone" }],
};

/** There are no experience points: the DM levels the party. */
export const milestones: Rule = {
  id: "milestones",
  options: {},
  progress: (actor) => ({ by: "dm", earned: actor.system.house.milestone, grant: "milestone" }),
  commands: () => ({ milestone: { dm: true, run: work.grant } }),
  panels: () => ({ table: () => [GRANT], party: ({ game }) => (game.sender.dm ? [GRANT] : []) }),
};
