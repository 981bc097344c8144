import * as v from "valibot";
import {
  daysSince,
  exhaust,
  EXHAUSTION,
  exhaustionOf,
  isDead,
  isImmuneTo,
  moment,
  present,
  Refusal,
  registerRule,
  rowsOf,
  SECONDS,
  text,
  whole,
  withArgs,
  withRow,
  words,
  type ActorState,
  type Args,
  type Button,
  type Draft,
  type Line,
  type Panel,
  type Rolled,
  type Rule,
  type Values,
} from "../../core/index.ts";

const HOUSE = {
  actor: {
    /** When the last long rest ended, or 0 if that is not known. */
    sleptAt: moment(),
    fatigueSaves: whole(),
  },
  world: {
    /** The time up to which each character's days without sleep have been dealt with. */
    fatigueSettled: rowsOf({ id: words(), until: moment() }),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
  interface WorldHouse extends Values<typeof HOUSE.world> {}
}

const tires = (actor: ActorState) => !isDead(actor) && !isImmuneTo(actor, "exhaustion");

/**
 * When the count of days without sleep began. It is unknown until the character has rested, or the clock has moved with
 * them in the party, so that no earlier day counts against them.
 */
function awakeSince(draft: Draft, { uuid, system }: ActorState): number | undefined {
  const settled = draft.world.house.fatigueSettled.find(({ id }) => id === uuid)?.until;
  return system.house.sleptAt ? Math.max(system.house.sleptAt, settled ?? -Infinity) : settled;
}

export function daysOwed(draft: Draft, actor: ActorState): number {
  return tires(actor) ? daysSince(draft, awakeSince(draft, actor) ?? Infinity) : 0;
}

function settle({ world: { house } }: Draft, { uuid }: ActorState, until: number): void {
  house.fatigueSettled = withRow(house.fatigueSettled, { id: uuid, until });
}

/** Those whose count has not begun, or lies ahead of a clock that has been set back. */
function uncounted(draft: Draft): ActorState[] {
  return draft.party().filter((actor) => (awakeSince(draft, actor) ?? Infinity) > present(draft));
}

function wear(draft: Draft, actor: ActorState, count: number): void {
  draft.say(text("fatigue.tires", { name: actor.name, count }));
  exhaust(draft, actor, count);
}

/** With no creature named, it is for all of the party who are overdue. */
function judgeDays(draft: Draft, uuid: string | undefined, excused: boolean): void {
  const overdue = (uuid ? [draft.actor(uuid)] : draft.party()).filter((actor) => daysOwed(draft, actor));
  if (!overdue.length) throw new Refusal("notOverdue");
  draft.announce(text("rule.fatigue.name"));
  for (const actor of overdue) {
    const days = daysOwed(draft, actor);
    settle(draft, actor, (awakeSince(draft, actor) ?? 0) + days * SECONDS.day);
    if (excused) draft.say(text("fatigue.excused", { name: actor.name }));
    else wear(draft, actor, days);
  }
}

function verdicts(game: Draft, overdue: ActorState[], actor?: string): Button[] {
  const doomed = overdue.filter((one) => exhaustionOf(one) + daysOwed(game, one) >= EXHAUSTION.kills);
  const question = doomed.length
    ? text("fatigue.kills", { name: doomed.map(({ name }) => name).join(", ") })
    : undefined;
  return [
    { label: text(actor ? "fatigue.confirm" : "fatigue.confirmAll"), command: "fatigue-confirm", actor, question },
    { label: text(actor ? "fatigue.excuse" : "fatigue.excuseAll"), command: "fatigue-excuse", actor },
  ];
}

const startCounting = withArgs({ since: v.number() }, (draft, _actor: string | undefined, { since }) => {
  for (const actor of uncounted(draft)) {
    actor.system.house.sleptAt = 0;
    settle(draft, actor, since);
  }
  draft.title = text("rule.fatigue.name");
});

function saved(draft: Draft, roller: string, _args: Args, { success }: Rolled): void {
  const actor = draft.actor(roller);
  actor.system.house.fatigueSaves += 1;
  if (success === false && tires(actor)) wear(draft, actor, 1);
}

function overduePanel(game: Draft, overdue: ActorState[]): Panel {
  const lines = overdue.map((actor): Line => ({
    id: actor.uuid,
    label: actor.name,
    tags: [{ label: text("fatigue.days", { count: daysOwed(game, actor) }) }],
    buttons: verdicts(game, [actor], actor.uuid),
  }));
  const buttons = overdue.length > 1 ? verdicts(game, overdue) : [];
  return { id: "fatigue", label: text("fatigue.overdue"), lines, buttons };
}

/** Each day with no long rest is a level of exhaustion once the DM confirms it, and hardship calls for saves. */
export const fatigue: Rule<{ dc: number; rise: number }> = {
  id: "fatigue",
  options: { dc: 10, rise: 1 },
  limits: { dc: { min: 1, max: 30 }, rise: { min: 0, max: 10 } },

  on: {
    rested({
      actor: {
        system: { house },
      },
      kind,
      draft,
    }) {
      if (kind !== "short") Object.assign(house, { sleptAt: present(draft), fatigueSaves: 0 });
    },
    // The days that pass are slept through. Those that were owed before them stay for the DM to confirm or excuse.
    downtime({ draft, seconds }) {
      for (const actor of draft.party()) {
        const owed = tires(actor) ? daysSince(draft, (awakeSince(draft, actor) ?? Infinity) + seconds) : 0;
        settle(draft, actor, present(draft) - owed * SECONDS.day);
        actor.system.house.fatigueSaves = 0;
      }
    },
    // A move of less than a minute, such as a round of combat, is not worth a write.
    clock({ game, seconds, commands }) {
      if (Math.abs(seconds) >= SECONDS.minute && uncounted(game).length)
        commands.push({ command: "fatigue-count", args: { since: present(game) - Math.max(seconds, 0) } });
    },
    prepare({ actor, request, test }) {
      const { dc, rise } = this.options;
      if (test && request.consequence?.id === "fatigue-save") test.dc ??= dc + rise * actor.system.house.fatigueSaves;
    },
  },
  requests: () => [
    {
      id: "fatigue-save",
      icon: "bed",
      roll: { kind: "save", ability: "con", title: "action.fatigue-save.label", consequence: { id: "fatigue-save" } },
    },
  ],
  consequences: () => ({ "fatigue-save": saved }),
  commands: () => ({
    "fatigue-count": { dm: true, run: startCounting },
    "fatigue-confirm": { dm: true, run: (draft, uuid) => judgeDays(draft, uuid, false) },
    "fatigue-excuse": { dm: true, run: (draft, uuid) => judgeDays(draft, uuid, true) },
  }),
  panels: () => ({
    screen({ game }) {
      const overdue = game.sender.dm ? game.party().filter((actor) => daysOwed(game, actor)) : [];
      return overdue.length ? [overduePanel(game, overdue)] : [];
    },
  }),
};

registerRule(fatigue, { topic: "rest", books: ["fiberverse"], position: 71, house: HOUSE });
