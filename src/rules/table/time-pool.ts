import { draw } from "../../core/dice/dice.ts";
import type { Draft, Pool } from "../../core/commands/draft.ts";
import type { Rule } from "../../core/extension/rule.ts";
import { text } from "../../core/base/text.ts";
import { SECONDS } from "../../core/time/time.ts";

type Options = { size: number; faces: number; restDice: number };
/** On a card: what was rolled for takes a while, so the DM is offered a die. */
export const TAKES_TIME = "takes-time";
const FACES = [4, 6, 8, 10, 12, 20];

function facesIn(pool: Pool, scene: string, options: Options): number {
  return pool.scenes[scene]?.faces ?? options.faces;
}

/** However many 1s there are, a roll brings one complication. */
function rollPool(draft: Draft, count: number, options: Options): void {
  const faces = facesIn(draft.world.pool, draft.scene, options);
  const results = draw(draft.dice, "pool", count, faces);
  const ones = results.filter((face) => face === 1).length;
  Object.assign(draft.announce(text("note.poolRolled")), { dice: { faces, results } }, ones && { complication: ones });
}

function roll(draft: Draft, options: Options): void {
  const { world } = draft;
  const { count } = world.pool;
  if (!count) return;
  rollPool(draft, count, options);
  const full = count >= options.size;
  Object.assign(world.pool, { count: full ? 0 : count - 1, resting: [] });
  if (full) world.clock += SECONDS.hour;
  draft.say(text(full ? "event.poolReset" : "event.poolShrinks"));
}

function add(draft: Draft, options: Options): void {
  const { pool } = draft.world;
  if (pool.count >= options.size) roll(draft, options);
  else Object.assign(pool, { count: pool.count + 1, resting: [] });
}

/** Dice that gather as the party spends time, and bring trouble on a 1. */
export const timePool: Rule<Options> = {
  id: "time-pool",
  options: { size: 6, faces: 6, restDice: 6 },
  limits: { size: { min: 6, max: 12 }, faces: FACES, restDice: { min: 1, max: 12 } },

  pool(pool, scene) {
    const faces = facesIn(pool, scene, this.options);
    return {
      count: pool.count,
      size: this.options.size,
      faces,
      choices: FACES,
      chance: 1 - (1 - 1 / faces) ** pool.count,
    };
  },
  prepareRoll({ actor, request, tags, choices }) {
    const searches = !request.consequence && (tags.includes("inv") || tags.includes("prc"));
    if (searches && actor.type === "character") choices.push(TAKES_TIME);
  },
  prompts({ choices, actor = "" }, game) {
    if (!choices.includes(TAKES_TIME) || game.now.turn) return [];
    const label = text("pool.timeSpent", { name: game.findActor(actor)?.name ?? "" });
    return [{ id: "time", label, buttons: [{ label: text("pool.count"), command: "pool-add" }] }];
  },
  onPartyRest(draft, actors, kind) {
    if (!draft.worldWritable) return;
    const { pool } = draft.world;
    if (kind !== "short") {
      if (pool.count) draft.say(text("event.poolEmptied"));
      Object.assign(pool, { count: 0, resting: [] });
      return;
    }
    // Characters who press their own button join the rest under way. A second rest by any of them is a new one.
    if (pool.resting.length && !actors.some((actor) => pool.resting.includes(actor))) {
      pool.resting = [...pool.resting, ...actors];
      return;
    }
    rollPool(draft, this.options.restDice, this.options);
    if (pool.count) draft.say(text("event.poolShrinks"));
    Object.assign(pool, { count: Math.max(pool.count - 1, 0), resting: actors });
  },
  commands() {
    const { options } = this;
    return {
      "pool-add": { dm: true, run: (draft) => add(draft, options) },
      "pool-remove": {
        dm: true,
        run({ world: { pool } }) {
          pool.count = Math.max(pool.count - 1, 0);
        },
      },
      "pool-roll": { dm: true, run: (draft) => roll(draft, options) },
    };
  },
};
