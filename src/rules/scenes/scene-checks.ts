import { onDemand } from "../../core/on-demand.ts";
import type { Act } from "../../core/panel.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";
import { addExtras, extrasOf, OPEN_DEED, openRoll, ROLL_DEED } from "./extras.ts";

const starting = onDemand(() => import("./start.ts"));
const commands = onDemand(() => import("./commands.ts"));
const designs = onDemand(() => import("./design-form.ts"));
const rolls = onDemand(() => import("./rolls.ts"));
const panels = onDemand(() => import("./panels.ts"));

const OPEN: Act = { label: text("window.scenes"), icon: "hourglass-half", open: "window:scenes" };

/** Several rolls toward one end, kept in the world and shown to all. The other rules here are kinds of it. */
export const sceneChecks: Rule = {
  id: "scene-checks",
  options: {},
  prepareRoll: addExtras,
  finishCard: openRoll,
  decides: (card, { face }) => ((face === 1 || face === 20) && extrasOf(card)?.natural ? face === 20 : undefined),
  commands: () => ({
    "scene-start": { run: starting.start },
    "scene-agree": { run: commands.agree },
    "scene-join": { run: commands.join },
    "scene-leave": { run: commands.leave },
    "scene-pick": { run: commands.setPick },
    "scene-roll": { run: commands.roll },
    "scene-close": { run: commands.giveUp },
    "scene-interrupt": { dm: true, run: commands.interrupt },
    "scene-adjust": { dm: true, run: commands.adjust },
    "scene-strike": { dm: true, run: commands.strike },
    "scene-design": { dm: true, run: designs.define },
    "scene-forget": { dm: true, run: designs.forget },
  }),
  deeds: () => ({ [OPEN_DEED]: rolls.open, [ROLL_DEED]: rolls.result }),
  panels: () => ({
    screen: (view) => (view.game.world.house.sceneChecks.length ? panels.screenPanels(view) : []),
    table: () => [{ id: "scene-open", label: "", acts: [OPEN] }],
    health: (view) => [
      { id: "scene-open", label: "", acts: [...(view.actor ? panels.actsOn(view, view.actor) : []), OPEN] },
    ],
    "window:scenes": panels.windowPanels,
  }),
};
