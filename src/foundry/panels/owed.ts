import { prepare } from "../../core/cards/prepare.ts";
import { owedRolls } from "../../core/cards/owed.ts";
import type { Line, Panel, View } from "../../core/extension/panel.ts";
import { text } from "../../core/base/text.ts";
import { readableCard } from "../messages/facts.ts";
import { answerId } from "../messages/request-card.ts";

/** The rolls that a creature owes. They are on its sheet whatever has become of the cards that asked for them. */
export function owedPanel({ game: draft, actor }: View): Panel[] {
  if (!actor || !draft.sender.owns(actor.uuid)) return [];
  const lines = owedRolls(actor).flatMap(({ id, request }): Line[] => {
    const answer = game.messages.get(answerId(id));
    // A roll that has been made may still wait for its roller's choice.
    if (answer && !readableCard(answer)?.void) return [];
    const label = prepare(actor, request, draft.rules).title;
    const buttons = [
      { label: text("dialog.roll"), roll: request, once: answer ? undefined : answerId(id), look: "main" as const },
      { label: text("owed.waive"), command: "waive", args: { id }, dm: true },
    ];
    return [{ id, label, buttons }];
  });
  return lines.length ? [{ id: "owed", label: text("owed.title"), lines }] : [];
}
