import * as v from "valibot";
import {
  exhaust,
  EXHAUSTION,
  exhaustionOf,
  hasOption,
  isImmuneTo,
  Refusal,
  registerRule,
  stanceOf,
  text,
  withArgs,
  type Card,
  type Draft,
  type Prepared,
  type Rule,
} from "../../core/index.ts";
import { spellCritical } from "../combat/critical-damage.ts";

const id = "declared-critical";
type Options = { weapon: number; spell: number };

const isDeclared = ({ choices }: Card) => hasOption(choices, id);
const levelsFor = ({ damage }: Pick<Card, "damage">, { weapon, spell }: Options) => (damage?.spell ? spell : weapon);

function hindrance({ actor, test, damage, usage }: Prepared, game: Draft | undefined): Refusal | undefined {
  const strikes = test?.kind === "attack" || (damage?.spell === true && usage?.action.kind === "save");
  if (!damage || !strikes) return new Refusal("noDeclaring");
  if (isImmuneTo(actor, "exhaustion"))
    return new Refusal("immune", { name: actor.name, condition: "GRIT.condition.exhaustion" });
  return game && stanceOf(game, actor)?.own === false ? new Refusal("notYourTurn", { name: actor.name }) : undefined;
}

const strain = withArgs(
  { count: v.pipe(v.number(), v.integer(), v.minValue(1)) },
  (draft, roller: string, { count }) => {
    draft.say(text("event.strained", { count }));
    exhaust(draft, draft.actor(roller), count);
  },
);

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
  on: {
    card({ roll, situation: { game } }) {
      const refusal = hasOption(roll.choices, id) ? hindrance(roll, game) : undefined;
      if (refusal) throw refusal;
    },
    damageRoll(event) {
      if (isDeclared(event.card)) event.criticalBy ??= id;
    },
    critical(event) {
      if (!event.rolledToHit) event.plan = spellCritical(event.part);
    },
    costs({ card, operations }) {
      if (isDeclared(card))
        operations.push({ kind: "consequence", id, args: { count: levelsFor(card, this.options) } });
    },
  },
  consequences: () => ({ [id]: strain }),
};

registerRule(declaredCritical, { topic: "dice", books: ["fiberverse"], position: 16 });
