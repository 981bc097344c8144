import { levelOf } from "../../core/creature/abilities.ts";
import { difficultyOf, GRADES } from "../../core/combat/encounter.ts";
import { actorState, party } from "../world/state.ts";
import { t } from "../base/words.ts";

const figure = (value: number) => value.toLocaleString(game.i18n.lang);

/** The difficulty for the party's characters. A pet or hireling among its members has no level, and does not count. */
export function difficultyView(monsters: readonly { cr: number; count: number }[]) {
  const levels = party()
    .filter(({ type }) => type === "character")
    .map((actor) => levelOf(actorState(actor)));
  const { experience, multiplier, adjusted, thresholds, grade } = difficultyOf(monsters, levels);
  return {
    grade,
    verdict: grade
      ? t("browser.verdict", { grade: t(`browser.grade.${grade}`), count: levels.length })
      : t("browser.noParty"),
    sum: t("browser.sum", {
      experience: figure(experience),
      multiplier: figure(multiplier),
      adjusted: figure(adjusted),
    }),
    steps:
      grade &&
      GRADES.map((id) => ({
        label: t(`browser.grade.${id}`),
        from: figure(thresholds[id]),
        reached: adjusted >= thresholds[id],
      })),
  };
}
