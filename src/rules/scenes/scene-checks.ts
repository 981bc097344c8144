import { registerRule, text, type Button, type Rule } from "../../core/index.ts";
import { adjust, agree, giveUp, interrupt, join, leave, roll, setPick, strike } from "./commands.ts";
import { define, forget } from "./design-form.ts";
import { addExtras, extrasOf, OPEN_CONSEQUENCE, openRoll, ROLL_CONSEQUENCE } from "./extras.ts";
import { buttonsOn, screenPanels, windowPanels } from "./panels.ts";
import { open, result } from "./rolls.ts";
import { HOUSE } from "./scene-checks-state.ts";
import { start } from "./start.ts";

const OPEN: Button = { label: text("window.scenes"), icon: "hourglass-half", open: "window:scenes" };

/** Several rolls toward one end, kept in the world and shown to all. The other rules here are kinds of it. */
export const sceneChecks: Rule = {
  id: "scene-checks",
  options: {},
  on: {
    prepare: addExtras,
    card: ({ card }) => openRoll(card),
    verdict({ card, result: { face }, verdicts }) {
      if ((face === 1 || face === 20) && extrasOf(card)?.natural) verdicts.push(face === 20);
    },
  },
  commands: () => ({
    "scene-start": { run: start },
    "scene-agree": { run: agree },
    "scene-join": { run: join },
    "scene-leave": { run: leave },
    "scene-pick": { run: setPick },
    "scene-roll": { run: roll },
    "scene-close": { run: giveUp },
    "scene-interrupt": { dm: true, run: interrupt },
    "scene-adjust": { dm: true, run: adjust },
    "scene-strike": { dm: true, run: strike },
    "scene-design": { dm: true, run: define },
    "scene-forget": { dm: true, run: forget },
  }),
  consequences: () => ({ [OPEN_CONSEQUENCE]: open, [ROLL_CONSEQUENCE]: result }),
  panels: () => ({
    screen: (view) => (view.game.world.house.sceneChecks.length ? screenPanels(view) : []),
    table: () => [{ id: "scene-open", label: "", buttons: [OPEN] }],
    health: (view) => [
      { id: "scene-open", label: "", buttons: [...(view.actor ? buttonsOn(view, view.actor) : []), OPEN] },
    ],
    "window:scenes": windowPanels,
  }),
};

registerRule(sceneChecks, { topic: "scenes", books: ["scenes"], position: 55, house: HOUSE });
