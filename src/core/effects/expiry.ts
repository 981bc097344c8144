import { present } from "../time/clock.ts";
import { effectsOn } from "../creature/conditions.ts";
import type { Draft } from "../commands/draft.ts";
import { endEffects } from "./lasting.ts";
import type { ActorState } from "../model/state.ts";
import { about, text } from "../base/text.ts";
import { hasExpired } from "../time/time.ts";

/** Ends the creature's effects whose time has run out. `combat` is the id of one that is just over. */
export function endExpired(draft: Draft, bearer: ActorState, combat?: string): void {
  endEffects(draft, bearer, (effect) => hasExpired(effect, draft.now, combat));
}

/** If the step has moved the clock, this ends and reports every effect whose time has now run out, on any creature. */
export function followClock(draft: Draft): void {
  if (!draft.hasMovedClock) return;
  const now = { time: present(draft) };
  const bearers = draft.bearers((effect) => hasExpired(effect, now));
  for (const bearer of bearers) {
    const names = effectsOn(bearer).flatMap(([, effect]) => (hasExpired(effect, now) ? effect.name : []));
    for (const effect of new Set(names))
      draft.say(about(bearer.uuid, text("event.runsOut", { name: bearer.name, effect })));
  }
  for (const bearer of bearers) endEffects(draft, bearer, (effect) => hasExpired(effect, now));
}
