import { basic } from "../../core/basic-actions.ts";
import type { Draft } from "../../core/draft.ts";
import type { ActorState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Panel } from "../../core/panel.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";
import { TAKES_TIME } from "../table/time-pool.ts";

const work = onDemand(() => import("./lock-picking-work.ts"));
const panels = onDemand(() => import("./lock-panels.ts"));

const ASSESS = basic("assess-lock", {});

/** For those of these creatures who are at a lock, and are the user's. */
function lockPanels(game: Draft, actors: ActorState[], baseDC: number): Panel[] {
  const lines = actors
    .filter(({ uuid, system }) => system.house.atLock && game.sender.owns(uuid))
    .map((actor) => panels.lockLine(game, actor, baseDC));
  return lines.length ? [{ id: "locks", label: "", lines }] : [];
}

/** A lock is a handful of d6 that must show no 1, and skill buys rerolls. */
export const lockPicking: Rule<{ dc: number }> = {
  id: "lock-picking",
  options: { dc: 10 },
  limits: { dc: { min: 0, max: 25 } },

  basics: (actions, actor) => (actor.type === "character" ? [...actions, ASSESS] : actions),
  prepareRoll({ request, choices }) {
    if (request.deed?.id === "pick-lock") choices.push(TAKES_TIME);
  },
  finishCard(card, { item }) {
    if (item?.id === ASSESS.id) card.spends.push({ kind: "deed", id: "assess-lock" });
  },
  deeds: () => ({ "assess-lock": work.assess, "pick-lock": work.pick }),
  commands: () => ({
    "lock-safety": { dm: true, run: work.setSafety },
    "lock-leave": { run: work.leave },
  }),
  panels() {
    const { dc } = this.options;
    const doors = { label: text("window.doors"), icon: "door-closed", open: "window:doors" };
    return {
      screen: ({ game }) => lockPanels(game, game.party(), dc),
      // The sheet that a lock is assessed from may lie over the screen's panel.
      play: ({ game, actor }) => lockPanels(game, actor ? [actor] : [], dc),
      table: ({ game }) => (game.reader.doors().length ? [{ id: "open-doors", label: "", acts: [doors] }] : []),
      "window:doors": panels.doorPanels,
    };
  },
};
