import type { ActorState, ItemState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { SECONDS } from "../../core/time.ts";
import { identifierOf } from "../../core/values.ts";
import { cure, habitOf, mend, penaltiesOf, type Options } from "./habits.ts";
import { addDeeds, addSave, dcOf, deedsOf, isPoisonProof, isSubstance, type Indulgence } from "./indulgence.ts";

const work = onDemand(() => import("./addiction-work.ts"));
const withdrawal = onDemand(() => import("./withdrawal.ts"));

const hasHabits = ({ system }: ActorState) => system.house.habits.length > 0;

export const habitFor = (actor: ActorState, item: ItemState) => habitOf(actor, identifierOf(item));

export function doseDC(actor: ActorState, item: ItemState, { rise }: Options): number {
  const habit = habitFor(actor, item);
  return habit?.damage ? habit.last + rise : item.system.house.drugDC;
}

function dosing(options: Options): Indulgence {
  return {
    dc(actor, item) {
      const { drugDC, drugAddiction } = item.system.house;
      return drugDC && drugAddiction !== "none" && !isPoisonProof(actor) ? doseDC(actor, item, options) : undefined;
    },
    take: (...dose) => work.take(...dose, options),
    fail: work.fail,
  };
}

/** A drug wears down a score, and a failed save brings a disease that only clean days or magic cure. */
export const addiction: Rule<Options> = {
  id: "addiction",
  options: { rise: 2, fall: 2, penalty: 2 },
  limits: { rise: { min: 0, max: 10 }, fall: { min: 0, max: 10 }, penalty: { min: 1, max: 6 } },

  bonuses(actor) {
    return penaltiesOf(actor, this.options);
  },
  prepareRoll(roll) {
    addSave(roll, this, dcOf(roll, dosing(this.options)));
  },
  finishCard(card, roll) {
    addDeeds(card, roll, this, dcOf(roll, dosing(this.options)));
  },
  deeds() {
    return { ...deedsOf(this, dosing(this.options)), "withdrawal-save": withdrawal.daySaved };
  },
  onRest(actor, kind, draft) {
    if (kind !== "short") draft.say(...mend(actor, 1));
  },
  onDowntime(draft, seconds) {
    for (const actor of draft.party()) mend(actor, Math.floor(seconds / SECONDS.day));
  },
  onCure: (actor, condition) =>
    actor.system.house.habits
      .filter(({ addicted }) => condition === "disease" && addicted !== "none")
      .map((habit) => cure(actor, habit)),
  commands() {
    return {
      "withdrawal-saves": { run: (...sent) => withdrawal.rollDays(...sent, this.options) },
      "addiction-cure": { dm: true, run: work.cureHabit },
    };
  },
  panels() {
    const { options } = this;
    return {
      health: (view) => (view.actor && hasHabits(view.actor) ? work.healthPanels(view, options) : []),
      screen: ({ game }) => (game.party().some(hasHabits) ? work.duePanels(game, options) : []),
      item: (view) => (isSubstance(view.item) ? work.itemPanels(view) : []),
    };
  },
};
