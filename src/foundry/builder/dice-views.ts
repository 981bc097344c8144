import { recordOf } from "../../core/base/numbers.ts";
import { rerollsOf } from "../../core/builder/hit-die.ts";
import type { Plan } from "../../core/builder/plan.ts";
import {
  baseScores,
  bestThree,
  buy,
  orderOf,
  POINTS,
  pointsLeft,
  SCORE_METHODS,
  scoresToAssign,
  type ScoreAnswers,
} from "../../core/builder/scores.ts";
import type { Brief, HitDieRow } from "../../core/builder/work.ts";
import type { Reroll } from "../../core/extension/character-events.ts";
import { counterValue } from "../../core/extension/counters.ts";
import { ABILITIES } from "../../core/model/config.ts";
import { t } from "../base/words.ts";

export function scoresView(answers: ScoreAnswers, { actor }: Brief, { liked }: Plan) {
  const { method, bought, rolled } = answers;
  const scores = baseScores(
    answers,
    liked,
    recordOf(ABILITIES, (id) => actor.system.abilities[id].value),
  );
  const [pool, order] = [scoresToAssign(answers), orderOf(answers, liked)];
  return {
    methods: SCORE_METHODS.map((id) => ({ id, label: t(`builder.method.${id}.label`), chosen: id === method })),
    hint: t(`builder.method.${method}.hint`),
    follows: pool.length > 0 && !answers.order,
    points: method === "buy" && t("builder.points", { left: pointsLeft(bought), of: POINTS }),
    canRoll: !scores,
    rolled: method === "roll" && rolled.map((faces) => `${bestThree(faces)} (${faces.join(" ")})`),
    abilities:
      scores &&
      ABILITIES.map((id) => {
        const label = t(`source.${id}`);
        const places = pool.map((score, place) => ({ id: place, label: score, chosen: order[place] === id }));
        const steps = { less: t("counter.less", { label }), more: t("counter.more", { label }) };
        const buying = method === "buy" && { ...steps, least: !buy(bought, id, -1), most: !buy(bought, id, 1) };
        return { id, label, value: scores[id], places, buying };
      }),
  };
}

/** The first roll of a level's die, or else the rerolls that the rules offer and the character can pay for. */
export function rollsOpen({ fixed, faces, rolls }: HitDieRow, { rules }: Brief, { actor }: Plan): Reroll[] {
  const last = rolls.at(-1);
  if (!last) return fixed ? [] : [{ id: "first", faces }];
  return rerollsOf(last, rules).filter(({ costs }) => !costs || counterValue(actor, costs) > 0);
}

export function hitDiceView(brief: Brief, plan: Plan) {
  return plan.hitDice.map((row) => ({
    label: t("builder.hitDie.level", { level: row.level, name: row.name }),
    value: row.value,
    how: row.rolls.length
      ? row.rolls.map(({ faces, value }) => `d${faces}: ${value}`).join(" → ")
      : t(row.fixed ? "builder.hitDie.maximum" : "builder.hitDie.average", { faces: row.faces }),
    rolls: rollsOpen(row, brief, plan).map(({ id, faces }) => ({
      id,
      key: row.key,
      label: t(`builder.roll.${id}`, { faces }),
    })),
  }));
}
