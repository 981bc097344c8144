import type { Change } from "../model/changes.ts";

/**
 * The changes that are not the end of an effect, or what follows from that. An effect can end on anyone, whoever causes
 * it: on all who were blessed, as the cleric falls.
 */
export function beyondEndings(changes: readonly Change[]): Change[] {
  const isEnding = ({ path, to }: Change) => path.startsWith("effects.") && to === null;
  const bearers = new Set(changes.filter(isEnding).map(({ target }) => target));
  const follows = ({ target, path }: Change) =>
    bearers.has(target) && (path === "system.attributes.hp.value" || path === "system.pending.rolls");
  return changes.filter((change) => !isEnding(change) && !follows(change));
}
