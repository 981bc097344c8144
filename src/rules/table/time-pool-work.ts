import { draw } from "../../core/dice.ts";
import type { Draft } from "../../core/draft.ts";
import { text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { facesIn, type Options } from "./time-pool.ts";

/** However many 1s there are, a roll brings one complication. */
export function tempt(draft: Draft, count: number, options: Options): void {
  const faces = facesIn(draft.world.pool, draft.scene, options);
  const results = draw(draft.dice, "pool", count, faces);
  const ones = results.filter((face) => face === 1).length;
  Object.assign(draft.announce(text("note.poolRolled")), { dice: { faces, results } }, ones && { complication: ones });
}

export function roll(draft: Draft, options: Options): void {
  const { world } = draft;
  const { count } = world.pool;
  if (!count) return;
  tempt(draft, count, options);
  const full = count >= options.size;
  Object.assign(world.pool, { count: full ? 0 : count - 1, resting: [] });
  if (full) world.clock += SECONDS.hour;
  draft.say(text(full ? "event.poolReset" : "event.poolShrinks"));
}

export function add(draft: Draft, options: Options): void {
  const { pool } = draft.world;
  if (pool.count >= options.size) roll(draft, options);
  else Object.assign(pool, { count: pool.count + 1, resting: [] });
}
