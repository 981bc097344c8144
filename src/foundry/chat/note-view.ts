import { owns } from "../state.ts";
import { enrich } from "../system.ts";
import { say, t } from "../words.ts";
import { factsOf, type CardMessage } from "./facts.ts";

export async function noteView(message: CardMessage) {
  const { title, lines, dice, complication, receipt, giveBack, undone } = factsOf(message, "note");
  const { isGM } = game.user;
  const drawn = isGM && complication?.html;
  return {
    title: say(title),
    lines: lines.map(say),
    dice: dice?.results.map((face) => ({ face, faces: dice.faces, one: face === 1 })),
    quiet: dice && !complication,
    complication: complication && {
      heading: t("note.complication", { count: complication.ones }),
      html: drawn && (await enrich(foundry.utils.cleanHTML(drawn))),
      hint: isGM && t(drawn ? "note.drawnFrom" : "note.nothingDrawn", { table: complication.table ?? "" }),
    },
    undone,
    canUndo: !undone && (giveBack ? owns(game.user, giveBack.item) : isGM && receipt.length > 0),
  };
}
