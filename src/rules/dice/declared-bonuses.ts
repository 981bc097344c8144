import { bonusesOf } from "../../core/bonuses.ts";
import { family } from "../../core/cards/children.ts";
import { ridersAtHand } from "../../core/cards/prepare-riders.ts";
import type { ActorState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";

const work = onDemand(() => import("./declared-bonuses-work.ts"));

/** Dice and advantage that are otherwise offered once the die is seen. */
const TOO_LATE = ["inspiration", "adversity", "inspire-attack", "inspire-damage"];
const DIE = "inspiration";

/** What the creature could declare: what it adds to a hit, by the id of its group, and a die that it has been given. */
export function declarable(actor: ActorState): { id: string; label: string }[] {
  const die = bonusesOf(actor, DIE).find(({ effect }) => effect);
  const riders = ridersAtHand(actor).map(({ group, name }) => ({ id: `declared:${group}`, label: name }));
  return die ? [...riders, { id: DIE, label: die.name }] : riders;
}

/** An optional bonus counts only if it was named before the roll, aloud or to the DM alone. */
export const declaredBonuses: Rule = {
  id: "declared-bonuses",
  options: {},
  rollOptions(actor, test) {
    const fits = (id: string) => (id === DIE ? test.inspiration !== undefined : test.kind === "attack");
    return declarable(actor)
      .filter(({ id }) => fits(id) && !actor.system.house.declared.includes(id))
      .map(({ id, label }) => ({ id, label: text("title.item", { name: label }), prompts: true }));
  },
  finishCard(card, { actor }) {
    const first = family(card).find(({ test }) => test);
    const fits = (id: string) =>
      id === DIE ? first?.test?.inspiration : first?.riders?.some(({ group }) => id === `declared:${group}`);
    const used = actor.system.house.declared.filter(fits);
    if (!first || !used.length) return;
    first.choices = [...new Set([...first.choices, ...used])];
    card.spends.push({ kind: "deed", id: "declared", args: { used } });
  },
  withholds({ id }, { riders = [], choices }) {
    const rider = riders.find((one) => one.id === id);
    return rider ? !choices.includes(`declared:${rider.group}`) : TOO_LATE.includes(id);
  },
  deeds: () => ({ declared: work.spend }),
  commands: () => ({ declare: { run: work.declare } }),
  panels: () => ({
    turn({ actor, game }) {
      if (!actor || !game.sender.owns(actor.uuid)) return [];
      const choices = declarable(actor).filter(({ id }) => !actor.system.house.declared.includes(id));
      const form = [{ name: "bonus", label: text("dialog.bonus"), kind: "choice" as const, choices }];
      const act = { label: text("declare.title"), icon: "user-secret", command: "declare", form };
      return choices.length ? [{ id: "turn", label: "", acts: [act] }] : [];
    },
  }),
};
