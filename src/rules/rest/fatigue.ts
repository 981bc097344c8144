import { isImmuneTo } from "../../core/bonuses.ts";
import { daysSince, present } from "../../core/clock.ts";
import type { Draft } from "../../core/draft.ts";
import { isDead } from "../../core/dying.ts";
import { withRow } from "../../core/house/rows.ts";
import type { ActorState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { SECONDS } from "../../core/time.ts";

const work = onDemand(() => import("./fatigue-work.ts"));

export const tires = (actor: ActorState) => !isDead(actor) && !isImmuneTo(actor, "exhaustion");

/** Unknown until the clock has moved with the character in the party, so that no earlier day counts against them. */
export function awakeSince(draft: Draft, { uuid, system }: ActorState): number | undefined {
  const settled = draft.world.house.fatigueSettled.find(({ id }) => id === uuid)?.until;
  return system.house.sleptAt ? Math.max(system.house.sleptAt, settled ?? -Infinity) : settled;
}

export function daysOwed(draft: Draft, actor: ActorState): number {
  return tires(actor) ? daysSince(draft, awakeSince(draft, actor) ?? Infinity) : 0;
}

export function settle({ world: { house } }: Draft, { uuid }: ActorState, until: number): void {
  house.fatigueSettled = withRow(house.fatigueSettled, { id: uuid, until });
}

/** Those whose count has not begun, or lies ahead of a clock that has been set back. */
export function uncounted(draft: Draft): ActorState[] {
  return draft.party().filter((actor) => (awakeSince(draft, actor) ?? Infinity) > present(draft));
}

/** Each day with no long rest is a level of exhaustion once the DM confirms it, and hardship calls for saves. */
export const fatigue: Rule<{ dc: number; rise: number }> = {
  id: "fatigue",
  options: { dc: 10, rise: 1 },
  limits: { dc: { min: 1, max: 30 }, rise: { min: 0, max: 10 } },

  onRest({ system: { house } }, kind, draft) {
    if (kind !== "short") Object.assign(house, { sleptAt: present(draft), fatigueSaves: 0 });
  },
  // The days that pass are slept through. Those that were owed before them stay for the DM to confirm or excuse.
  onDowntime(draft, seconds) {
    for (const actor of draft.party()) {
      const owed = tires(actor) ? daysSince(draft, (awakeSince(draft, actor) ?? Infinity) + seconds) : 0;
      settle(draft, actor, present(draft) - owed * SECONDS.day);
      actor.system.house.fatigueSaves = 0;
    }
  },
  // The rounds of a fight are not worth a write.
  onClock: (game, seconds) =>
    Math.abs(seconds) >= SECONDS.minute && uncounted(game).length
      ? { command: "fatigue-count", args: { since: present(game) - Math.max(seconds, 0) } }
      : undefined,
  requests: () => [
    {
      id: "fatigue-save",
      icon: "bed",
      roll: { kind: "save", ability: "con", title: "action.fatigue-save.label", deed: { id: "fatigue-save" } },
    },
  ],
  prepareRoll({ actor, request, test }) {
    const { dc, rise } = this.options;
    if (test && request.deed?.id === "fatigue-save") test.dc ??= dc + rise * actor.system.house.fatigueSaves;
  },
  deeds: () => ({ "fatigue-save": work.saved }),
  commands: () => ({
    "fatigue-count": { dm: true, run: work.startCounting },
    "fatigue-confirm": { dm: true, run: (draft, uuid) => work.judgeDays(draft, uuid, false) },
    "fatigue-excuse": { dm: true, run: (draft, uuid) => work.judgeDays(draft, uuid, true) },
  }),
  panels: () => ({
    screen({ game }) {
      const overdue = game.sender.dm ? game.party().filter((actor) => daysOwed(game, actor)) : [];
      return overdue.length ? [work.overduePanel(game, overdue)] : [];
    },
  }),
};
