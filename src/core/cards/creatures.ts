import { formulaFor } from "../creature/values.ts";
import type { Card } from "./card.ts";
import { effectId } from "./create-use.ts";
import type { Outcome } from "./resolve.ts";
import type { Usage } from "./usage.ts";

export type Creatures = NonNullable<Card["creatures"]>;

/** By druid level: the highest challenge, and the speeds that a beast may not have. */
const WILD_SHAPES = [
  { level: 8, cr: 1, barred: [] },
  { level: 4, cr: 0.5, barred: ["fly"] },
  { level: 0, cr: 0.25, barred: ["fly", "swim"] },
];

export function creaturesOf({ actor, action, payment: { steps } }: Usage): Card["creatures"] {
  const { use, names, type, limit, count, more } = action.creatures;
  if (!use) return undefined;
  const value = limit ? formulaFor(actor, limit, { steps }).flat : undefined;
  const shape = use === "wildShape" ? WILD_SHAPES.find(({ level }) => level <= (value ?? 0)) : undefined;
  return {
    use,
    names,
    type,
    cr: shape?.cr ?? (value === undefined ? undefined : value / 4),
    barred: shape?.barred ?? [],
    count: count + more * steps,
  };
}

/**
 * The creatures that the card has put its effect on, such as Polymorph's, with that effect's id. Their new form is
 * stored in it.
 */
export function formBearers(card: Card): { uuid: string; effect: string }[] {
  const index = card.effects?.findIndex(({ state }) => !state.conditions.includes("concentrating"));
  return card.done.flatMap(({ operation }) =>
    operation.kind === "effect" && operation.index === index
      ? [{ uuid: operation.target ?? card.actor.uuid, effect: effectId(card, index) }]
      : [],
  );
}

export function canBring({ card, countered }: Outcome): boolean {
  return (
    card.creatures !== undefined &&
    !card.void &&
    !countered &&
    (card.creatures.use === "summon" || formBearers(card).length > 0)
  );
}
