import { getProperty } from "dot-prop";
import { maxHitPoints } from "../../core/creature/hit-points.ts";
import { BY_COMMAND } from "../commands/order.ts";
import { BY_UPGRADE } from "../migrations/gate.ts";
import { actorState, isCreature } from "../world/state.ts";
import { HIT_POINTS } from "./actor-updates.ts";

const OWN_FIT = "grit5eFitsHitPoints";

/** The options of a write whose author sets the hit points too. */
export const FITS_ITSELF: object = { [OWN_FIT]: true };

interface Embedded {
  parent: Embedded | Actor.Implementation | null;
}

function ownerOf({ parent }: Embedded): Actor.Implementation | null {
  return parent instanceof Actor ? parent : parent && ownerOf(parent);
}

/** The client that changed an item or an effect takes away the hit points that are now above the maximum. */
function fit(document: Embedded, options: object, userId: string): void {
  if (userId !== game.user.id || [BY_COMMAND, BY_UPGRADE, OWN_FIT].some((mark) => mark in options)) return;
  const actor = ownerOf(document);
  if (!isCreature(actor)) return;
  const { total } = maxHitPoints(actorState(actor));
  if (total < Number(getProperty(actor._source, `${HIT_POINTS}.value`)))
    actor.update({ [`${HIT_POINTS}.value`]: total } as Actor.UpdateData).catch(console.error);
}

export function watchFallingMaximum(): void {
  for (const name of ["Item", "ActiveEffect"] as const) {
    Hooks.on(`create${name}`, fit);
    Hooks.on(`delete${name}`, fit);
    Hooks.on(`update${name}`, (document: Embedded, _changed: object, options: object, userId: string) =>
      fit(document, options, userId),
    );
  }
}
