import type { Change } from "../model/changes.ts";

/**
 * The changes without those that end an effect or follow from its end. A step may end effects on any creature: when a
 * cleric falls, Bless ends on all who had it.
 */
export function beyondEndings(changes: readonly Change[]): Change[] {
  const isEnding = ({ path, to }: Change) => path.startsWith("effects.") && to === null;
  const bearers = new Set(changes.filter(isEnding).map(({ target }) => target));
  const follows = ({ target, path }: Change) =>
    bearers.has(target) && (path === "system.attributes.hp.value" || path === "system.pending.rolls");
  return changes.filter((change) => !isEnding(change) && !follows(change));
}
