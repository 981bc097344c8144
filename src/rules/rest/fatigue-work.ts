import * as v from "valibot";
import { exhaust } from "../../core/commands.ts";
import { EXHAUSTION, exhaustionOf } from "../../core/conditions.ts";
import type { Draft } from "../../core/draft.ts";
import type { ActorState } from "../../core/model.ts";
import type { Act, Line, Panel } from "../../core/panel.ts";
import { taking, type Args, type Rolled } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { awakeSince, daysOwed, settle, tires, uncounted } from "./fatigue.ts";

export function wear(draft: Draft, actor: ActorState, count: number): void {
  draft.say(text("fatigue.tires", { name: actor.name, count }));
  exhaust(draft, actor, count);
}

/** With no creature named, it is for all of the party who are overdue. */
export function judgeDays(draft: Draft, uuid: string | undefined, excused: boolean): void {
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

export function verdicts(game: Draft, overdue: ActorState[], actor?: string): Act[] {
  const doomed = overdue.filter((one) => exhaustionOf(one) + daysOwed(game, one) >= EXHAUSTION.kills);
  const question = doomed.length
    ? text("fatigue.kills", { name: doomed.map(({ name }) => name).join(", ") })
    : undefined;
  return [
    { label: text(actor ? "fatigue.confirm" : "fatigue.confirmAll"), command: "fatigue-confirm", actor, question },
    { label: text(actor ? "fatigue.excuse" : "fatigue.excuseAll"), command: "fatigue-excuse", actor },
  ];
}

export const startCounting = taking({ since: v.number() }, (draft, _actor: string | undefined, { since }) => {
  for (const actor of uncounted(draft)) {
    actor.system.house.sleptAt = 0;
    settle(draft, actor, since);
  }
  draft.title = text("rule.fatigue.name");
});

export function saved(draft: Draft, roller: string, _args: Args, { success }: Rolled): void {
  const actor = draft.actor(roller);
  actor.system.house.fatigueSaves += 1;
  if (success === false && tires(actor)) wear(draft, actor, 1);
}

export function overduePanel(game: Draft, overdue: ActorState[]): Panel {
  const lines = overdue.map((actor): Line => ({
    id: actor.uuid,
    label: actor.name,
    tags: [{ label: text("fatigue.days", { count: daysOwed(game, actor) }) }],
    acts: verdicts(game, [actor], actor.uuid),
  }));
  const acts = overdue.length > 1 ? verdicts(game, overdue) : [];
  return { id: "fatigue", label: text("fatigue.overdue"), lines, acts };
}
