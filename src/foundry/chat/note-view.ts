import type { Text } from "../../core/base/text.ts";
import { owns } from "../world/state.ts";
import { enrich } from "../base/system.ts";
import { say, t } from "../base/words.ts";
import { factsOf, type CardMessage, type Facts } from "../messages/facts.ts";

/** What each creature gains runs on after its name, so that a party's rest stays short. */
function paragraphs(lines: Text[]): { lead?: string; words: string }[] {
  const all: { lead?: string; words: string }[] = [];
  for (const line of lines) {
    const [last, words] = [all.at(-1), say(line)];
    if (!words) continue;
    if (line.key === "event.rests" || line.key === "event.cannotRest") all.push({ lead: words, words: "" });
    else if (last?.lead && line.key !== "event.runsOut") last.words += ` ${words}`;
    else all.push({ words });
  }
  return all;
}

function mayUndoNote({ documents, undoer, receipt = [], giveBack }: Facts<"note">): boolean {
  if (giveBack) return owns(game.user, giveBack.item);
  return (game.user.isGM || undoer === game.user.id) && (documents !== undefined || receipt.length > 0);
}

export async function noteView(message: CardMessage) {
  const note = factsOf(message, "note");
  const { title, lines, dice, complication, undone } = note;
  const { isGM } = game.user;
  const drawn = isGM && complication?.html;
  return {
    title: say(title),
    lines: paragraphs(lines),
    dice: dice?.results.map((face) => ({ face, faces: dice.faces, one: face === 1 })),
    quiet: dice && !complication,
    complication: complication && {
      heading: t("note.complication", { count: complication.ones }),
      html: drawn && (await enrich(foundry.utils.cleanHTML(drawn))),
      hint: isGM && t(drawn ? "note.drawnFrom" : "note.nothingDrawn", { table: complication.table ?? "" }),
    },
    undone,
    canUndo: !undone && mayUndoNote(note),
  };
}
