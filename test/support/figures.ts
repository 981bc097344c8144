import { setProperty } from "dot-prop";
import { klona } from "klona/json";
import { ACTION, ACTOR, BONUS, ITEMS, PART } from "../../src/core/model/initial.ts";
import { slotsOf } from "../../src/core/magic/slots.ts";
import "../../tools/load-rules.ts";

let serial = 0;

function withPaths(initial, paths) {
  const system = klona(initial);
  for (const [path, value] of Object.entries(paths)) setProperty(system, path, value);
  return system;
}

/** An actor with 10 in every score, AC 10 and 20 hit points. `paths` are under `system`. */
export function actor(paths = {}, items = [], type = "character") {
  const uuid = `Actor.a${++serial}`;
  const system = withPaths(ACTOR, { "attributes.hp.value": 20, "attributes.hp.max": 20, ...paths });
  const owned = items.map((carried) => ({ ...klona(carried), uuid: `${uuid}.Item.${carried.id}` }));
  const state = { uuid, name: `Figure ${serial}`, img: "", type, system, statuses: {}, effects: {}, items: owned };
  system.spells = slotsOf(state);
  return state;
}

/** The paths of an actor with this training in a tool. */
export const trainedIn = (id, value = 1) => ({ tools: [{ id, value }] });

/** A monster with a fixed AC and 100 hit points. */
export function foe(ac, paths = {}, items = []) {
  return actor(
    { "attributes.ac.flat": ac, "attributes.hp.value": 100, "attributes.hp.max": 100, ...paths },
    items,
    "npc",
  );
}

export function item(type, paths = {}) {
  const physical = "quantity" in ITEMS[type] ? { equipped: true, hp: { value: 10, max: 10 } } : {};
  return {
    id: `i${++serial}`,
    uuid: "",
    name: type,
    img: "",
    type,
    system: withPaths(ITEMS[type], { ...physical, ...paths }),
  };
}

/** A feature that gives one bonus. */
export function trait(kind, value = "", ...when) {
  return { ...item("feature", { bonuses: [{ ...BONUS, kind, value, when }] }), name: `${kind} ${serial}` };
}

/** Each part is a formula and a type, such as "1d8 slashing". */
export function action(parts, rest = {}) {
  const split = parts.map((part) => /^(.*?)(?: ([a-z]{4,}))?$/.exec(part));
  return {
    ...klona(ACTION),
    id: "use",
    parts: split.map(([, formula, type = ""]) => ({ ...PART, formula, type })),
    ...rest,
  };
}

export function weapon(parts = ["1d8 slashing"], paths = {}) {
  return item("weapon", { category: "martial", actions: [action(parts)], ...paths });
}

export function armor(category, ac, paths = {}) {
  return item("armor", { category, ac, ...paths });
}

/** Strength 16 and proficient: +5 to hit and +3 damage. */
export function fighter(arm = weapon(), paths = {}, ...more) {
  return actor({ "abilities.str.value": 16, ...paths }, [arm, ...more]);
}
