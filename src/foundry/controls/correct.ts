import { DependedOn } from "../commands/dispatch.ts";
import { t } from "../base/words.ts";
import { confirm } from "./dialogs.ts";

/** For clicks that may correct the past. Where later changes stand in the way, this offers to take those back too. */
export async function offeringLater(correct: (later?: string[]) => Promise<unknown>, agreed?: string[]): Promise<void> {
  try {
    await correct(agreed);
  } catch (error) {
    if (!(error instanceof DependedOn)) throw error;
    const { ids, changes } = error;
    if (await confirm(t("dialog.later.title"), t("dialog.later.question", { changes, count: ids.length })))
      await offeringLater(correct, ids);
  }
}
