import { effectsOn, present, SECONDS, text, withRow, type ActorState, type Draft } from "../../core/index.ts";

/** Each effect that ends by the clock. Its mark changes when it is renewed. */
function timedEffects(actor: ActorState) {
  return effectsOn(actor).flatMap(([id, effect]) => {
    const { time } = effect.ends;
    return time === undefined ? [] : { id, effect, time, mark: `${id}@${time}` };
  });
}

/**
 * A creature that rests alongside an earlier rest shares `shared` seconds that the clock has already counted. Effects
 * that it gained after the clock moved have not aged by those seconds, so they are taken off here.
 */
function ageNewerEffects(draft: Draft, actor: ActorState, shared: number): void {
  const older = draft.world.house.restEffects.find(({ id }) => id === actor.uuid)?.effects;
  for (const { id, effect, time, mark } of older && shared ? timedEffects(actor) : [])
    if (!older?.includes(mark)) actor.effects[id] = { ...effect, ends: { ...effect.ends, time: time - shared } };
}

function noteEffects(draft: Draft, resting: ActorState[]): void {
  draft.world.house.restEffects = [...new Set([...draft.party(), ...resting])].map((actor) => ({
    id: actor.uuid,
    effects: timedEffects(actor)
      .map(({ mark }) => mark)
      .toSorted(),
  }));
}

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
  for (const actor of resting) ageNewerEffects(draft, actor, seconds - moved);
  if (moved) noteEffects(draft, resting);
  draft.world.clock += moved;
  if (moved % SECONDS.hour) draft.say(text("resting.minutesPass", { count: Math.round(moved / SECONDS.minute) }));
  else if (moved) draft.say(text("resting.hoursPass", { count: moved / SECONDS.hour }));
  return 0;
}
