import { Refusal } from "../../core/base/text.ts";
import type { User } from "../../core/commands/draft.ts";
import type { History } from "../../core/history/history.ts";
import { beyondEndings } from "../../core/history/reach.ts";
import { documentOf } from "../../core/model/changes.ts";
import { factsOf, findCard } from "../messages/facts.ts";
import { journalOf } from "../world/journal.ts";
import { mayApply } from "../world/rights.ts";
import { owns } from "../world/state.ts";

// A card's author can rewrite it, so what it says was applied proves nothing. The journal on the target does: a card
// changes a creature only if someone with the right to applies it there, or has done so. A DM's card is trusted.

/** Whether the card may change a document whoever presses it: its author owns that, or it is already applied there. */
function hasReached(id: string, uuid: string): boolean {
  const { author } = findCard(id);
  return (author && owns(author, uuid)) || journalOf(uuid).entries.some((entry) => entry.card === id && !entry.undone);
}

/** Whether the card may change a document as this user presses it. */
export function reachOf(id: string, sender: User.Implementation): (uuid: string) => boolean {
  const card = factsOf(findCard(id), "roll");
  return (uuid) => hasReached(id, uuid) || mayApply(sender, card, uuid);
}

/**
 * Refuses an order in which a card changes what it has no right to. `pressed` is the id of the card that the sender has
 * pressed. What that card's consequences change is not checked here, since they check their own rights.
 */
export function checkReach(history: History, pressed?: string): void {
  for (const { step, run, brought } of history.outcomes.values()) {
    const { card: id, content } = step;
    if (!brought || !id || content.kind === "command") continue;
    const isPressed = id === pressed;
    const isVouched = (change: (typeof run.changes)[number]) =>
      isPressed && run.draft.vouched.some(({ target, path }) => target === change.target && path === change.path);
    const changed = beyondEndings(run.changes).flatMap((change) =>
      isVouched(change) ? [] : documentOf(change.target),
    );
    // A row with no operations is checked too. It changes nothing now, but a later choice on the card could.
    const opened = content.kind === "card" && !content.operations.length ? [content.subject] : [];
    const reaches = (uuid: string) => hasReached(id, uuid) || (isPressed && history.setting.mayApply?.(uuid));
    if (![...new Set([...changed, ...opened])].every(reaches)) throw new Refusal("dmApplies");
  }
}
