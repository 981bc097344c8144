import { present } from "../../core/clock.ts";
import type { Draft } from "../../core/draft.ts";
import { withRow } from "../../core/house/rows.ts";
import type { ActorState } from "../../core/model.ts";
import { text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";

/**
 * Moves the clock for a rest. Characters who press their own buttons one after another rest side by side: each starts
 * where their own last rest ended, for as long as nothing else moves the clock. Returns the seconds that it could not
 * count, as a monster's rest is not the party's time and only a DM's client can write the clock.
 */
export function passRest(draft: Draft, resting: ActorState[], seconds: number): number {
  if (!draft.worldWritable || resting.every(({ type }) => type !== "character")) return seconds;
  const { house } = draft.world;
  const now = present(draft);
  if (house.restUntil !== now || !house.restTaken.length) Object.assign(house, { restFrom: now, restTaken: [] });
  const had = resting.map(({ uuid }) => house.restTaken.find(({ id }) => id === uuid)?.until ?? house.restFrom);
  const until = Math.max(...had) + seconds;
  for (const { uuid } of resting) house.restTaken = withRow(house.restTaken, { id: uuid, until });
  house.restUntil = Math.max(until, now);
  const moved = house.restUntil - now;
  draft.world.clock += moved;
  if (moved % SECONDS.hour) draft.say(text("resting.minutesPass", { count: Math.round(moved / SECONDS.minute) }));
  else if (moved) draft.say(text("resting.hoursPass", { count: moved / SECONDS.hour }));
  return 0;
}
