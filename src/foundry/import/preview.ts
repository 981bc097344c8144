import { ABILITIES } from "../../core/model/config.ts";
import { derive } from "../../core/stats/derive.ts";
import { figuresOf } from "../../import/figures.ts";
import type { Shelf } from "../../import/shelf.ts";
import { piecesOf } from "../../import/stat-block/lines.ts";
import { readStatBlock, type StatBlock } from "../../import/stat-block/read.ts";
import type { ActorState } from "../../core/model/state.ts";
import { signed } from "../../core/base/numbers.ts";
import { Refusal } from "../../core/base/text.ts";
import { list, say, t } from "../base/words.ts";

/** What each of an item's buttons will roll, worked out as the sheet will. */
function rollsOf(actor: ActorState, id: string | undefined): string[] {
  const item = actor.items.find((held) => held.id === id);
  if (!item) return [];
  return item.system.actions.flatMap((action) => {
    const { attack, save, damage = [] } = figuresOf(actor, item, action) ?? {};
    const figures = list([
      attack === undefined ? "" : t("import.toHit", { bonus: signed(attack) }),
      save ? `${t("card.dc", { dc: save.dc })} ${t(`title.save.${save.ability}`)}` : "",
      ...damage.map(({ formula, type }) => (type ? `${formula} ${t(`damage.${type}`)}` : formula)),
      ...action.effects.flatMap(({ conditions }) => conditions.map((condition) => t(`condition.${condition}`))),
    ]);
    return figures ? (action.name ? t("title.action", { name: action.name, action: figures }) : figures) : [];
  });
}

function blockView({ actor, passages, notes }: StatBlock) {
  const { abilities } = derive(actor, []);
  const count = passages.filter(({ marks }) => marks.length).length;
  return {
    name: actor.name,
    scores: ABILITIES.map((id) => ({ id, score: abilities[id].score, mod: signed(abilities[id].mod) })),
    passages: passages.map((passage) => ({
      heading: passage.heading,
      status: passage.status,
      label: passage.status !== "read" && t(`import.status.${passage.status}`),
      pieces: piecesOf(passage),
      rolls: rollsOf(actor, passage.item),
    })),
    absent: notes.filter(({ item }) => item === undefined).map(({ text }) => say(text)),
    summary: count ? t("import.marked", { count }) : t("import.understood"),
  };
}

export function previewOf(text: string, shelf: Shelf | undefined) {
  if (!shelf || !text.trim()) return {};
  try {
    return { block: blockView(readStatBlock(text, shelf)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problem: say(error.text) };
  }
}
