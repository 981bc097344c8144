import * as v from "valibot";
import { parseFormula } from "../../../src/core/dice/formula.ts";
import { ACTOR_SYSTEMS } from "../../../src/core/model/actor.ts";
import { ITEM_SYSTEMS } from "../../../src/core/model/item.ts";

const SYSTEMS = { ...ITEM_SYSTEMS, ...ACTOR_SYSTEMS };

/** Where reading changed the data: an unknown key is dropped, a missing one is filled in, and a text is trimmed. */
function changes(given, read, path) {
  if (!given || !read || typeof given !== "object" || typeof read !== "object")
    return given === read ? [] : [`${path} = ${JSON.stringify(given)}`];
  return Object.keys({ ...given, ...read }).flatMap((key) => changes(given[key], read[key], `${path}.${key}`));
}

/** What the data model would refuse or quietly change. */
function systemFaults(type, system, name) {
  const { issues, output } = v.safeParse(SYSTEMS[type], system);
  return issues?.map((issue) => `${name}.${v.getDotPath(issue)} = ${issue.received}`) ?? changes(system, output, name);
}

function formulasOf({ actions, bonuses, uses }) {
  const all = [...bonuses, ...actions.flatMap(({ effects }) => effects.flatMap((effect) => effect.bonuses))];
  const parts = actions.flatMap((action) => action.parts);
  const optional = [
    ...all.filter(({ kind }) => !["conditionImmunity", "shortRecovery"].includes(kind)).map(({ value }) => value),
    ...parts.map(({ scaling }) => scaling),
    ...actions.map(({ save }) => save.dc),
    uses.formula,
    uses.recovery,
  ];
  return [...parts.map(({ formula }) => formula), ...optional.filter(Boolean)];
}

/** Why an actor or item could not be stored as it is. A formula that cannot be read throws. */
export function faultsOf({ name, type, system, items }) {
  if (!items) for (const formula of formulasOf(system)) parseFormula(formula);
  const ids = items?.map(({ id }) => id) ?? [];
  return [
    ...(name.trim() ? [] : ["A name is blank"]),
    ...ids.filter((id, at) => !/^[a-z\d]{16}$/i.test(id) || ids.indexOf(id) < at).map((id) => `id ${id}`),
    ...systemFaults(type, system, name),
    ...(items ?? []).flatMap(faultsOf),
  ];
}
