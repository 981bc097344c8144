import { exhaust } from "../../core/commands.ts";
import { EXHAUSTION, exhaustionOf } from "../../core/conditions.ts";
import type { Draft } from "../../core/draft.ts";
import type { ActorState } from "../../core/model.ts";
import type { Act } from "../../core/panel.ts";
import { Refusal, text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { awakeSince, daysOwed, settle } from "./fatigue.ts";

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
