import { CONDITIONS, DAMAGE_TYPES } from "../../src/core/model/config.ts";
import type { ItemState } from "../../src/core/model/state.ts";
import { holds } from "../../src/core/model/bonus.ts";

// A mechanic is a short phrase, such as "save wis" or "resistance fire". Prose claims some, and data has some.

const ABILITY = "(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)";
const TYPE = `(${DAMAGE_TYPES.join("|")})`;
const TYPES = String.raw`((?:(?:${DAMAGE_TYPES.join("|")})(?: damage)?,? (?:and |or )?)+)`;
const CONDITION = `(${CONDITIONS.join("|")})`;
const DICE = String.raw`(\d+d\d+)(?: ?[+-] ?\d+)?\)?`;

const each = (kind: string, list: string) =>
  DAMAGE_TYPES.filter((type) => list.includes(type)).map((type) => `${kind} ${type}`);

const READERS: [string, (...found: string[]) => string | string[]][] = [
  [String.raw`(?:makes?|succeeds? on) an? (?:dc \d+ )?${ABILITY} sav`, (ability) => `save ${ability}`],
  [String.raw`dc (\d+) ${ABILITY} sav`, (dc) => `dc ${dc}`],
  [String.raw`save dc (?:of )?(\d+)\)`, (dc) => `dc ${dc}`],
  ["half as much damage on a succ", () => "half"],
  ["make an? (?:melee|ranged) (?:spell )?attack|attack: \\+", () => "attack"],
  [`${DICE} ${TYPE} damage`, (dice, type) => `${dice} ${type}`],
  [`(?:extra|additional|takes?|deals?) ${DICE} damage`, (dice) => dice],
  [
    String.raw`(?:regains?|restores?) (?:a number of hit points|hit points equal|[\dd +()]+ hit points?)`,
    () => "healing",
  ],
  [String.raw`gains? [\dd +]*temporary hit points`, () => "temporary"],
  [
    String.raw`(?:or (?:be|become|fall|is)|becomes?|falls?|(?:target|creature|it) is|you are|and) (?:also |magically |knocked )?${CONDITION}\b`,
    (condition) => condition,
  ],
  [`resistance to ${TYPES}`, (list) => each("resistance", list)],
  [`immun(?:e|ity) to ${TYPES}`, (list) => each("immunity", list)],
  [`vulnerab\\w+ to ${TYPES}`, (list) => each("vulnerability", list)],
  [`(?:immune to being|can't be(?:come)?) ${CONDITION}`, (condition) => `proof ${condition}`],
  ["immune to (?:all )?disease", () => "proof disease"],
  [String.raw`\b(?:has|have|gains?|with) advantage`, () => "advantage"],
  [String.raw`\b(?:has|have|with) disadvantage`, () => "disadvantage"],
  [String.raw`\+(\d) bonus to (?:its |your )?(?:ac|armor class)`, (amount) => `ac ${amount}`],
  [
    String.raw`\+(\d) bonus to (?:ac and |ability checks and )?(?:spell )?(?:attack|saving)`,
    (amount) => `roll ${amount}`,
  ],
  ["(fly|swim|climb)(?:m?ing)? speed (?:of|equal)", (mode) => mode],
  ["(?:have|has|gain|grants?) darkvision", () => "darkvision"],
  [String.raw`speed (?:increases|is doubled|is halved|is reduced|becomes 0|drops to 0)`, () => "speed"],
  ["can't take reactions", () => "noReactions"],
  ["can't regain hit points", () => "noHealing"],
  ["hit point maximum (?:is reduced|decreases|increases|also increases)", () => "maximum"],
  ["again until the next dawn|daily at dawn", () => "per dawn"],
  ["finish a short or long rest", () => "per short"],
  ["finish a long rest", () => "per long"],
  [String.raw`again (?:for|until) [\dd]+ (?:days|hours)|until [\dd]+ (?:days|hours) have passed`, () => "limited"],
];

/** A clause that says when something holds, or whom it spares, and so is no mechanic of the entry's own. */
const SUPPOSED =
  /\b(?:if|unless|until|while) (?:you|it|the \w+) (?:are|is|fall|become) (?:knocked )?\w+|creatures? that can't be \w+/g;

export function claimedBy(prose: string): string[] {
  const text = prose.toLowerCase().replaceAll("’", "'").replaceAll(/[*_]/g, "").replaceAll(SUPPOSED, "");
  const claims = READERS.flatMap(([pattern, read]) =>
    [...text.matchAll(new RegExp(pattern, "g"))].flatMap(([, ...found]) => read(...found)),
  );
  return [...new Set(claims)];
}

/** The kinds of bonus that bear out a claim of another name. */
const BEARS_OUT: Record<string, string[]> = {
  exposed: ["advantage"],
  guarded: ["disadvantage"],
  regeneration: ["healing"],
  sharedHealing: ["healing"],
  temporaryEachTurn: ["temporary"],
  speedDoubled: ["speed"],
  speedHalved: ["speed"],
  immobile: ["speed"],
  drained: ["maximum"],
  hitPointMaximum: ["maximum"],
  shortRecovery: ["per short"],
  sapped: ["maximum"],
  absorption: ["healing"],
  stealsLife: ["healing"],
  stealsHalf: ["healing"],
  stealsTemporary: ["temporary"],
  evasion: ["save dex"],
  fortitude: ["save con"],
  saveAdvantage: ["advantage"],
  saveDisadvantage: ["disadvantage"],
  bolstered: ["maximum"],
  proof: ["limited"],
  noTemporary: ["temporary"],
};

/** Dice of no type take the weapon's, which may be any. */
function rolls(formula: string, type: string): string[] {
  const types = type ? [type] : DAMAGE_TYPES;
  return (formula.match(/\d+d\d+/g) ?? []).flatMap((dice) => [dice, ...types.map((one) => `${dice} ${one}`)]);
}

export function mechanicsOf({ system }: ItemState): string[] {
  const { actions, uses } = system;
  const effects = actions.flatMap((action) => action.effects);
  const bonuses = [...system.bonuses, ...effects.flatMap((effect) => effect.bonuses)];
  const plus = "magicalBonus" in system ? system.magicalBonus : 0;
  const daily = actions.some(({ pay }) => pay.with === "once") ? "dawn" : "";
  return [
    `ac ${plus}`,
    `roll ${plus}`,
    `per ${uses.per || daily}`,
    ...(uses.max || daily ? ["limited"] : []),
    ...effects.flatMap(({ conditions }) => conditions),
    ...effects.flatMap((effect) => (holds(effect, "tried") ? [`per ${effect.lasts.unit}`] : [])),
    ...actions.flatMap(({ kind, save, parts }) => [
      kind,
      `save ${save.ability}`,
      `dc ${save.dc.replace(/ \+ @spent.*/, "")}`,
      ...(save.half ? ["half"] : []),
      ...parts.flatMap(({ formula, type }) => rolls(formula, type)),
    ]),
    ...bonuses.flatMap(({ kind, value, type, when }) => [
      kind,
      `${kind === "conditionImmunity" ? "proof" : kind} ${value}`,
      ...(type ? [type] : DAMAGE_TYPES).map((one) => `${kind.replace("mundaneR", "r")} ${one}`),
      ...rolls(value, type),
      ...(kind === "spares" ? when.map((tag) => `proof ${tag}`) : []),
      ...(BEARS_OUT[kind] ?? []),
    ]),
  ];
}
