import { isImmuneTo } from "../../core/bonuses.ts";
import type { Card } from "../../core/cards/card.ts";
import type { Prepared } from "../../core/cards/prepare.ts";
import { EXHAUSTION, exhaustionOf } from "../../core/conditions.ts";
import type { Draft } from "../../core/draft.ts";
import { stanceOf } from "../../core/fight.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { Refusal, text } from "../../core/text.ts";
import { spellCritical } from "../combat/critical-damage.ts";

const work = onDemand(() => import("./declared-critical-work.ts"));

const id = "declared-critical";
type Options = { weapon: number; spell: number };

const isDeclared = ({ choices }: Card) => choices.includes(id);
const levelsFor = ({ damage }: Pick<Card, "damage">, { weapon, spell }: Options) => (damage?.spell ? spell : weapon);

function hindrance({ actor, test, damage, usage }: Prepared, game: Draft | undefined): Refusal | undefined {
  const strikes = test?.kind === "attack" || (damage?.spell === true && usage?.action.kind === "save");
  if (!damage || !strikes) return new Refusal("noDeclaring");
  if (isImmuneTo(actor, "exhaustion"))
    return new Refusal("immune", { name: actor.name, condition: "GRIT.condition.exhaustion" });
  return game && stanceOf(game, actor)?.own === false ? new Refusal("notYourTurn", { name: actor.name }) : undefined;
}

/** On one's own turn, exhaustion buys a critical hit. It is paid hit or miss, after the roll. */
export const declaredCritical: Rule<Options> = {
  id,
  options: { weapon: 1, spell: 2 },
  limits: { weapon: { min: 1, max: 5 }, spell: { min: 1, max: 5 } },
  useOptions(roll, { game }) {
    if (hindrance(roll, game)) return [];
    const count = levelsFor(roll, this.options);
    const kills = exhaustionOf(roll.actor) + count >= EXHAUSTION.kills;
    const warning = kills ? text("option.declared-critical.kills", { name: roll.actor.name }) : undefined;
    return [{ id, label: text("option.declared-critical.label", { count }), warning }];
  },
  finishCard(_card, roll, { game }) {
    const refusal = roll.choices.includes(id) ? hindrance(roll, game) : undefined;
    if (refusal) throw refusal;
  },
  forcesCritical: isDeclared,
  saveCritical: spellCritical,
  costs(card) {
    return isDeclared(card) ? [{ kind: "deed", id, args: { count: levelsFor(card, this.options) } }] : [];
  },
  deeds: () => ({ [id]: work.strain }),
};
