import * as v from "valibot";
import {
  addOption,
  changeState,
  draw,
  listOf,
  registerRule,
  SECONDS,
  stateOf,
  text,
  whole,
  withArgs,
  words,
  type Draft,
  type Events,
  type Rule,
  type Rules,
  type Values,
  type WorldState,
} from "../../core/index.ts";

type Options = { size: number; faces: number; restDice: number };
/** On a card: what was rolled for takes a while, so the DM is offered a die. */
export const TAKES_TIME = "takes-time";
const FACES = [4, 6, 8, 10, 12, 20];

const id = "time-pool";

/** What the DM can choose for one scene. `table` is the uuid of its complications. */
const ForScene = v.object({
  faces: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(2))),
  table: v.optional(v.string()),
});

const stored = {
  world: {
    count: whole(),
    /** The characters whom the last short-rest roll has covered. */
    resting: listOf(words()),
    /** By the scene's id. */
    scenes: v.optional(v.record(v.string(), ForScene), () => ({})),
  },
};

const poolIn = (world: WorldState) => stateOf({ id, stored }, world);
const setPool = ({ world }: Draft, changes: Partial<Values<typeof stored.world>>) =>
  changeState({ id, stored }, world, changes);

/** However many 1s there are, a roll brings one complication. */
function rollPool(draft: Draft, count: number, options: Options): void {
  const { faces = options.faces, table } = poolIn(draft.world).scenes[draft.scene] ?? {};
  const results = draw(draft.dice, "pool", count, faces);
  const ones = results.filter((face) => face === 1).length;
  Object.assign(
    draft.announce(text("note.poolRolled")),
    { dice: { faces, results } },
    ones && { draw: { ones, table } },
  );
}

function roll(draft: Draft, options: Options): void {
  const { count } = poolIn(draft.world);
  if (!count) return;
  rollPool(draft, count, options);
  const full = count >= options.size;
  setPool(draft, { count: full ? 0 : count - 1, resting: [] });
  if (full) draft.world.clock += SECONDS.hour;
  draft.say(text(full ? "event.poolReset" : "event.poolShrinks"));
}

function add(draft: Draft, options: Options): void {
  const { count } = poolIn(draft.world);
  if (count >= options.size) roll(draft, options);
  else setPool(draft, { count: count + 1, resting: [] });
}

const remove = (draft: Draft) => setPool(draft, { count: Math.max(poolIn(draft.world).count - 1, 0) });

const configure = withArgs(ForScene.entries, (draft, _actor: unknown, chosen) => {
  const { scenes } = poolIn(draft.world);
  setPool(draft, { scenes: { ...scenes, [draft.scene]: { ...scenes[draft.scene], ...chosen } } });
});

function afterRest({ draft, characters, kind }: Events["restEnd"], options: Options): void {
  const { count, resting } = poolIn(draft.world);
  if (kind !== "short") {
    if (count) draft.say(text("event.poolEmptied"));
    return setPool(draft, { count: 0, resting: [] });
  }
  // Characters who press their own button join the rest under way. A second rest by any of them is a new one.
  if (resting.length && !characters.some((uuid) => resting.includes(uuid)))
    return setPool(draft, { resting: [...resting, ...characters] });
  rollPool(draft, options.restDice, options);
  if (count) draft.say(text("event.poolShrinks"));
  setPool(draft, { count: Math.max(count - 1, 0), resting: characters });
}

/** Dice that gather as the party spends time, and bring trouble on a 1. */
export const timePool: Rule<Options, typeof stored> = {
  id,
  options: { size: 6, faces: 6, restDice: 6 },
  limits: { size: { min: 6, max: 12 }, faces: FACES, restDice: { min: 1, max: 12 } },
  stored,
  on: {
    prepare({ actor, request, tags, choices }) {
      const searches = !request.consequence && (tags.includes("inv") || tags.includes("prc"));
      if (searches && actor.type === "character") addOption(choices, TAKES_TIME);
    },
    restEnd(event) {
      if (event.draft.worldWritable) afterRest(event, this.options);
    },
  },
  prompts({ choices, actor = "" }, game) {
    if (!choices.includes(TAKES_TIME) || game.now.turn) return [];
    const label = text("pool.timeSpent", { name: game.findActor(actor)?.name ?? "" });
    return [{ id: "time", label, buttons: [{ label: text("pool.count"), command: "pool-add" }] }];
  },
  commands() {
    const { options } = this;
    return {
      "pool-add": { dm: true, run: (draft) => add(draft, options) },
      "pool-remove": { dm: true, run: remove },
      "pool-configure": { dm: true, whileOff: true, run: configure },
      "pool-roll": { dm: true, run: (draft) => roll(draft, options) },
    };
  },
};

export interface PoolView {
  count: number;
  size: number;
  faces: number;
  table?: string;
  /** The dice that a scene can be given. */
  choices: readonly number[];
  /** The chance, from 0 to 1, that rolling the pool now brings a complication. */
  chance: number;
}

/** The pool as the table panel shows it in a scene, while the rule is on. */
export function timePoolView(rules: Rules, world: WorldState, scene: string): PoolView | undefined {
  const options = rules.find((rule) => rule.id === id)?.options as Options | undefined;
  if (!options) return undefined;
  const { count, scenes } = poolIn(world);
  const { faces = options.faces, table } = scenes[scene] ?? {};
  return { count, size: options.size, faces, table, choices: FACES, chance: 1 - (1 - 1 / faces) ** count };
}

registerRule(timePool, { topic: "table", books: ["orcon"], position: 2 });
