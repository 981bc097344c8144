import { deepCopy } from "../../core/builder/work.ts";
import type { ItemState } from "../../core/model/state.ts";
import type { Action } from "../../core/model/action.ts";
import type { BonusKind } from "../../core/model/bonus.ts";
import { text } from "../../core/base/text.ts";
import { identifierOf, usesMax } from "../../core/creature/values.ts";
import { figuresOf } from "../figures.ts";
import { note, retract, scopeOf, type Job, type Piece } from "./job.ts";
import { peek } from "./json.ts";

// dnd5e leaves much to the table that our packs automate: Magic Missile's darts, Sneak Attack's offer, Shield's
// reaction. An item takes that over from the entry of its name, but only where no number of the file's would change.

/** Bonuses that a sheet's numbers show, and that the file therefore has already, in one way or another. */
const COUNTED: readonly BonusKind[] = [
  "roll",
  "damage",
  "spellDC",
  "ac",
  "acBase",
  "acAtLeast",
  "score",
  "scoreAtLeast",
  "hitPointMaximum",
  "speed",
  "martialArts",
  "proficiency",
  "expertise",
  "halfProficiency",
];

/** All that an action rolls or does, a fact to an entry. */
function factsOf({ actor }: Job, item: ItemState, action: Action): string[] {
  const { attack, save, damage } = figuresOf(actor, item, action) ?? {
    damage: action.parts.map(({ formula, type }) => ({ formula, type })),
  };
  return [
    ...(attack === undefined ? [] : [`attack ${attack}`]),
    ...(save ? [`save ${save.ability} ${save.dc}`] : []),
    ...damage.flatMap(({ formula, type }) => [
      `roll ${formula}`,
      ...(type && action.kind !== "rider" ? [`roll ${formula} ${type}`] : []),
    ]),
    ...action.parts.flatMap(({ scaling }) => (scaling && item.type === "spell" ? `scaling ${scaling}` : [])),
    ...(action.area.shape ? [`area ${action.area.size}`] : []),
    ...(action.pay.with === "pool" ? [`pool ${action.pay.pool}`] : []),
    ...action.effects.flatMap(({ conditions, bonuses }) => [
      ...conditions,
      ...bonuses.map(({ kind, value }) => `${kind} ${value}`),
    ]),
  ];
}

function agrees(job: Job, { item, source }: Piece, twin: ItemState): boolean {
  const facts = (from: ItemState) => from.system.actions.flatMap((action) => factsOf(job, item, action));
  const [own, ours] = [facts(item), new Set(facts(twin))];
  const hasPools = twin.system.actions.every(
    ({ pay }) =>
      pay.with !== "pool" ||
      !job.owner ||
      job.actor.items.some((held) => identifierOf(held) === pay.pool && usesMax(job.actor, held)),
  );
  const heading = ({ system }: ItemState) =>
    "castingTime" in system ? [system.level, system.castingTime, system.reach].join().toLowerCase() : "";
  // The 2024 rules gave many a name a new meaning, so there a name alone is not enough.
  const isRevised = peek(source, "system.source.rules") === "2024" && !own.length;
  return hasPools && !isRevised && heading(item) === heading(twin) && own.every((fact) => ours.has(fact));
}

function adoptBonuses(job: Job, piece: Piece, { system: { bonuses } }: ItemState): boolean {
  const { item, source } = piece;
  if (!bonuses.length || peek(source, "effects.0") || peek(source, "system.source.rules") === "2024") return false;
  const free = bonuses.filter(({ kind }) => !COUNTED.includes(kind));
  if (free.length < bonuses.length) note(scopeOf(job, piece), text("import.lost.withheld"));
  item.system.bonuses.push(...deepCopy(free));
  return free.length > 0;
}

/** Whether the item took anything over. */
export function adopt(job: Job, piece: Piece): boolean {
  const { item, twin } = piece;
  if (!twin || item.type === "weapon") return false;
  const gained = adoptBonuses(job, piece, twin);
  if (!twin.system.actions.length || !agrees(job, piece, twin)) return gained;
  item.system.actions = deepCopy(twin.system.actions);
  // Our entry summons or transforms where the file's activity could not be carried.
  if (item.system.actions.some(({ creatures }) => creatures.use)) retract(scopeOf(job, piece), "import.lost.activity");
  if (!usesMax(job.actor, item)) item.system.uses = { ...twin.system.uses };
  return true;
}
