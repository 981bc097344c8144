import { drawingFrom, drawnOffers, registerRule, skillBasis, testOf, type Rule } from "../../core/index.ts";

/** A counter that needs a check, which is Arcana, or that meets another counter, draws a wild magic surge. */
export const counterspellSurge: Rule<{ table: string }> = {
  id: "counterspell-surge",
  options: { table: "" },
  on: {
    answer({ card: counter, parent: spell, actor, counters }) {
      if (!counters) return;
      const rules = actor.rules ?? [];
      counter.test &&= { ...testOf(actor, "check", skillBasis(actor, "arc", rules), rules), dc: counter.test.dc };
      const meetsCounter = spell.notes?.counters === true;
      if (counter.test ?? meetsCounter) counter.consequence = { id: "surge" };
    },
    card({ card, roll: { usage } }) {
      if (usage?.action.trigger === "spell") card.notes = { ...card.notes, counters: true };
    },
    outcome({ outcome, offers }) {
      offers.push(...drawnOffers(outcome.card, "surge"));
    },
  },
  consequences() {
    return { surge: drawingFrom(this.options.table, "Wild Magic") };
  },
};

registerRule(counterspellSurge, { topic: "dice", books: ["orcon"], position: 20 });
