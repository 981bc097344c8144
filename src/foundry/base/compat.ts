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

/** One action on documents of one kind. `options` has their parent. */
interface BatchEntry {
  action: "create" | "update" | "delete";
  documentName: string;
  entries: { _id: string }[];
  options: object;
}

/**
 * v14 can make several writes as one batch. Resolves to false if some may still have to be made: on v13, where a
 * module's veto has stopped the batch, and where it has failed.
 */
export async function writtenInBatch(operations: BatchEntry[]): Promise<boolean> {
  if (game.release.generation < 14 || operations.length < 2) return false;
  const batch = operations.map(({ action, documentName, entries, options }) => ({
    ...options,
    action,
    documentName,
    ...{ create: { data: entries }, update: { updates: entries }, delete: { ids: entries.map(({ _id }) => _id) } }[
      action
    ],
  }));
  const documents = foundry.documents as typeof foundry.documents & Batching;
  const results = await documents.modifyBatch(batch).catch((error: unknown) => {
    console.warn(error);
    return [];
  });
  return results.filter((made) => made.length).length === batch.length;
}
