import * as v from "valibot";
import { ANY_WEAPON, bundleOf } from "../../src/core/builder/grant.ts";
import { ABILITIES, ARMOR_CATEGORIES, SIZES, SKILLS } from "../../src/core/model/config.ts";
import { Grant, GRANT_KINDS, type GrantKind } from "../../src/core/model/grant.ts";
import type { Advancing } from "../../src/core/model/item-advancing.ts";
import type { Catalogue, Shelf } from "./catalogue.ts";
import { Count, oneOrMore } from "./fields.ts";

const grant = Grant.entries;
const Names = oneOrMore(v.string());
const Values = v.optional(v.union([Count, v.string(), v.array(v.string())]));

/** The one key that is a kind holds the values: names, `any`, or for speed, gold and an arcanum a number. */
const GrantSource = v.strictObject({
  ...(Object.fromEntries(GRANT_KINDS.map((kind) => [kind, Values])) as Record<GrantKind, typeof Values>),
  at: oneOrMore(v.unwrap(grant.level)),
  pick: grant.count,
  by: grant.amount,
  name: grant.name,
  list: grant.list,
  only: grant.only,
  needs: Names,
});
type GrantSource = v.InferOutput<typeof GrantSource>;

export const ADVANCING = {
  /** Features that are given outright, by level. */
  features: v.optional(v.record(v.pipe(v.string(), v.regex(/^([1-9]|1\d|20)$/, "Expected a level")), Names), {}),
  grants: oneOrMore(GrantSource),
  requires: oneOrMore(
    v.pipe(v.string(), v.regex(/^((str|dex|con|int|wis|cha)\/?)+ \d+$/, "Expected something like str/dex 13")),
  ),
};

const IDS: Partial<Record<GrantKind, readonly string[]>> = {
  size: Object.keys(SIZES),
  score: ABILITIES,
  save: ABILITIES,
  armor: ARMOR_CATEGORIES,
  skill: Object.keys(SKILLS),
};
const SHELVES: Partial<Record<GrantKind, Shelf[]>> = {
  feature: ["features"],
  tool: ["items"],
  expertise: ["items"],
  equipment: ["items"],
  spell: ["spells"],
  cantrip: ["spells"],
  book: ["spells"],
  offer: ["features", "spells"],
};

function checkNames({ kind, values, needs }: Grant, catalogue: Catalogue): void {
  const lacks = (shelves: Shelf[] | undefined, name: string) => shelves?.every((shelf) => !catalogue(shelf, name));
  const names =
    kind === "equipment" ? values.flatMap(bundleOf).flatMap(({ name }) => (ANY_WEAPON.test(name) ? [] : name)) : values;
  const unknown =
    names.find((name) => IDS[kind]?.includes(name) === false || lacks(SHELVES[kind], name)) ??
    needs.find((name) => lacks(["features", "spells"], name.replace(/^!/, "")));
  if (unknown) throw new Error(`grants: ${kind}: there is no "${unknown}".`);
}

function grantsOf(source: Partial<GrantSource>): Grant[] {
  const { at = [], pick = 0, by = 0, name = "", list = "", only = "", needs = [] } = source;
  const kinds = GRANT_KINDS.filter((kind) => source[kind] !== undefined);
  const [kind] = kinds;
  if (!kind || kinds.length > 1) throw new Error(`grants: each needs exactly one of ${GRANT_KINDS.join(", ")}.`);
  const given = source[kind] ?? [];
  const values = typeof given === "number" || given === "any" ? [] : [given].flat();
  const amount = typeof given === "number" ? given : by;
  return (at.length ? at : [1]).map((level) => ({ kind, level, name, values, count: pick, amount, list, only, needs }));
}

export function advancing(
  source: v.InferOutput<v.ObjectSchema<typeof ADVANCING, undefined>>,
  catalogue: Catalogue,
): Advancing {
  const features = Object.entries(source.features).map(([level, feature]) => ({ at: [Number(level)], feature }));
  const advancement = [...features, ...source.grants].flatMap(grantsOf);
  for (const given of advancement) checkNames(given, catalogue);
  return { advancement, requires: source.requires };
}
