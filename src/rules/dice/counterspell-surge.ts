import { testOf } from "../../core/cards/prepare.ts";
import { skillBasis } from "../../core/stats/checks.ts";
import type { Rule } from "../../core/extension/rule.ts";
import { drawingFrom, drawnOffers } from "../../core/dice/tables.ts";

/** A counter that needs a check, which is Arcana, or that meets another counter, draws a wild magic surge. */
export const counterspellSurge: Rule<{ table: string }> = {
  id: "counterspell-surge",
  options: { table: "" },
  finishCounter(counter, spell, actor) {
    const rules = actor.rules ?? [];
    counter.test &&= { ...testOf(actor, "check", skillBasis(actor, "arc", rules), rules), dc: counter.test.dc };
    const meetsCounter = spell.notes?.counters === true;
    if (counter.test ?? meetsCounter) counter.consequence = { id: "surge" };
  },
  finishCard(card, { usage }) {
    if (usage?.action.trigger === "spell") card.notes = { ...card.notes, counters: true };
  },
  laterOffers: ({ card }) => drawnOffers(card, "surge"),
  consequences() {
    return { surge: drawingFrom(this.options.table, "Wild Magic") };
  },
};
