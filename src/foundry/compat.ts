export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

/** The mode that this user has chosen in the chat sidebar. v14 renamed the setting and its values. */
export function chosenRollMode(): RollMode {
  const key = game.release.generation >= 14 ? "messageMode" : "rollMode";
  const chosen: string = game.settings.get("core", key as "rollMode");
  return ROLL_MODES.find((mode) => chosen === mode || chosen === `${mode}roll`) ?? "public";
}

/** v14 draws an effect's icon on its token only when told to, or when it has a duration of Foundry's own. */
export function tokenIcon(): object {
  return game.release.generation >= 14 ? { showIcon: 2 } : {};
}

/** The floor that a token is on. Only v14 has floors. */
export function levelOf(token: TokenDocument.Implementation): string | undefined {
  return (token as { level?: string }).level;
}

interface Batching {
  modifyBatch(operations: object[]): Promise<unknown[][]>;
}

/**
 * v14 takes updates of actors under several parents as one write. Resolves to false if they are still to be made: on
 * v13, and where a module's veto has stopped the batch or a part of it. To repeat one changes nothing.
 */
export async function updatedInBatch(operations: { updates: object[] }[]): Promise<boolean> {
  if (game.release.generation < 14 || operations.length < 2) return false;
  const batch = operations.map((operation) => ({
    ...operation,
    action: "update",
    documentName: "Actor",
    updates: structuredClone(operation.updates),
  }));
  const results = await (foundry.documents as typeof foundry.documents & Batching).modifyBatch(batch);
  return results.filter((updated) => updated.length).length === batch.length;
}
