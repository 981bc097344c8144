import * as v from "valibot";
import {
  abilityScore,
  choice,
  clamp,
  formulaFor,
  identifierOf,
  isImmuneTo,
  moment,
  present,
  registerRule,
  rollFormula,
  rowsOf,
  SECONDS,
  text,
  whole,
  withArgs,
  withRow,
  words,
  type ActorState,
  type Dice,
  type Draft,
  type ItemState,
  type Line,
  type Panel,
  type Rule,
  type Values,
  type View,
} from "../../core/index.ts";
import { abilityField, drugPanels, takeHold } from "./drugs.ts";
import {
  cure,
  DEGREES,
  habitOf,
  isWithdrawing,
  keep,
  mend,
  onsetOf,
  penaltiesOf,
  type Habit,
  type Options,
} from "./habits.ts";
import {
  addConsequences,
  addSave,
  consequencesOf,
  dcOf,
  isPoisonProof,
  isSubstance,
  marker,
  type Indulgence,
} from "./indulgence.ts";
import { ABILITY_OR_NONE } from "./narcotics-state.ts";
import { daySaved, rollDays, saveButtons } from "./withdrawal.ts";

export const SEVERITIES = ["none", "minor", "moderate", "severe"] as const;

const HOUSE = {
  actor: {
    /** One row for each drug that has left ability damage or an addiction. */
    habits: rowsOf({
      id: words(),
      name: words(),
      effect: words(),
      addicted: choice(SEVERITIES),
      ability: choice(ABILITY_OR_NONE),
      damage: whole(),
      base: whole(),
      /** The DC of the last dose, and the highest that any has had. */
      last: whole(),
      highest: whole(),
      dosedAt: moment(),
      /** How many clean days have had their save, and how many of the latest were passed. */
      saved: whole(),
      streak: whole(),
    }),
  },
  item: {
    drugAddiction: choice(SEVERITIES),
    drugAbility: choice(ABILITY_OR_NONE),
    /** A formula. */
    drugDamage: words(),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}

const hasHabits = ({ system }: ActorState) => system.house.habits.length > 0;

const habitFor = (actor: ActorState, item: ItemState) => habitOf(actor, identifierOf(item));

function doseDC(actor: ActorState, item: ItemState, { rise }: Options): number {
  const habit = habitFor(actor, item);
  return habit?.damage ? habit.last + rise : item.system.house.drugDC;
}

function dosing(options: Options): Indulgence {
  return {
    dc(actor, item) {
      const { drugDC, drugAddiction } = item.system.house;
      return drugDC && drugAddiction !== "none" && !isPoisonProof(actor) ? doseDC(actor, item, options) : undefined;
    },
    take: (...dose) => take(...dose, options),
    fail: fail,
  };
}

function take(draft: Draft, actor: ActorState, item: ItemState, dice: Dice, options: Options): void {
  const { drugDC: base, drugAbility: ability, drugDamage } = item.system.house;
  const { addicted = "none", damage = 0, highest = 0, streak = 0 } = habitFor(actor, item) ?? {};
  const last = doseDC(actor, item, options);
  // A slip in the formula is refused, and does not pass for a harmless drug.
  if (drugDamage) formulaFor(actor, drugDamage);
  // A drug takes no score below 1.
  const lost =
    ability === "none"
      ? 0
      : clamp(
          rollFormula({ dice }, actor, "drug", drugDamage || "0"),
          0,
          Math.max(abilityScore(actor, ability) - 1, 0),
        );
  const dose = {
    id: identifierOf(item),
    name: item.name,
    effect: takeHold(draft, actor, item),
    dosedAt: present(draft),
  };
  const { house } = actor.system;
  // The row stays even if empty, for the save that is still to be judged.
  house.habits = withRow(house.habits, {
    ...dose,
    addicted,
    ability,
    base,
    last,
    damage: damage + lost,
    highest: Math.max(highest, last),
    saved: 0,
    streak: 0,
  });
  if (lost) draft.say(text("habit.damage", { count: lost, ability: `GRIT.ability.${ability}` }));
  if (streak) draft.say(text("habit.relapse"));
}

function fail(draft: Draft, actor: ActorState, item: ItemState): void {
  const habit = habitFor(actor, item);
  if (habit?.addicted !== "none") return;
  if (isImmuneTo(actor, "disease")) return draft.say(text("event.immune", { name: "GRIT.condition.disease" }));
  const addicted = item.system.house.drugAddiction;
  keep(actor, { ...habit, addicted });
  actor.effects[onsetOf(habit)] = marker(actor, "GRIT.habit.onset", item.img, {
    time: habit.dosedAt + SECONDS.day,
  });
  draft.say(text("habit.hooked", { degree: `GRIT.habit.${addicted}` }));
}

function habitLine(game: Draft, actor: ActorState, habit: Habit, options: Options): Line {
  const { id, name, addicted, damage, ability, streak } = habit;
  const hooked = addicted !== "none";
  const state = isWithdrawing(actor, habit) ? "withdrawing" : actor.effects[onsetOf(habit)] ? "coming" : "eased";
  const scores = DEGREES[addicted].scores.map((score) => score.toUpperCase()).join(", ");
  return {
    id,
    label: name,
    tags: hooked ? [{ label: text(`habit.${addicted}`), look: "failure" }] : [],
    notes: [
      ...(damage
        ? [
            text(DEGREES[addicted].heals ? "habit.damage" : "habit.lasting", {
              count: damage,
              ability: `GRIT.ability.${ability}`,
            }),
          ]
        : []),
      ...(hooked
        ? [
            text(`habit.${state}`, { penalty: options.penalty, scores }),
            text("habit.streak", { count: streak, needed: DEGREES[addicted].cure }),
          ]
        : []),
    ],
    buttons: [
      ...saveButtons(game, actor, habit, options),
      { label: text("drug.cure"), command: "addiction-cure", args: { drug: id }, dm: true },
    ],
  };
}

function duePanels(game: Draft, options: Options): Panel[] {
  const lines = game.party().flatMap((actor) =>
    actor.system.house.habits.map((habit) => ({
      id: `${actor.uuid}.${habit.id}`,
      label: text("habit.whose", { name: actor.name, drug: habit.name }),
      buttons: saveButtons(game, actor, habit, options),
    })),
  );
  const due = lines.filter(({ buttons }) => buttons.length);
  return due.length ? [{ id: "withdrawal", label: text("habit.due"), lines: due }] : [];
}

const cureHabit = withArgs({ drug: v.string() }, (draft, uuid: string | undefined, { drug }) => {
  const actor = draft.actor(uuid);
  const habit = habitOf(actor, drug);
  if (habit) draft.title = cure(actor, { ...habit, damage: 0 });
});

function healthPanels({ game, actor }: View, options: Options): Panel[] {
  const habits = actor?.system.house.habits.filter(({ damage, addicted }) => damage || addicted !== "none") ?? [];
  const lines = actor ? habits.map((habit) => habitLine(game, actor, habit, options)) : [];
  return lines.length ? [{ id: "habits", label: text("habit.heading"), lines }] : [];
}

const degrees = SEVERITIES.map((id) => ({ id, label: text(id === "none" ? "drug.none" : `habit.${id}`) }));

function itemPanels(view: View): Panel[] {
  return drugPanels(view, "addiction", [
    { path: "house.drugAddiction", label: "drugAddiction", choices: degrees },
    abilityField("drugAbility"),
    { path: "house.drugDamage", label: "drugDamage" },
  ]);
}

/** A drug wears down a score, and a failed save brings a disease that only clean days or magic cure. */
export const addiction: Rule<Options> = {
  id: "addiction",
  options: { rise: 2, fall: 2, penalty: 2 },
  limits: { rise: { min: 0, max: 10 }, fall: { min: 0, max: 10 }, penalty: { min: 1, max: 6 } },

  bonuses(actor) {
    return penaltiesOf(actor, this.options);
  },
  on: {
    prepare(roll) {
      addSave(roll, this, dcOf(roll, dosing(this.options)));
    },
    card({ card, roll }) {
      addConsequences(card, roll, this, dcOf(roll, dosing(this.options)));
    },
    rested({ actor, kind, draft }) {
      if (kind !== "short") draft.say(...mend(actor, 1));
    },
    downtime({ draft, seconds }) {
      for (const actor of draft.party()) mend(actor, Math.floor(seconds / SECONDS.day));
    },
    cured({ actor, condition, lines }) {
      if (condition !== "disease") return;
      for (const habit of actor.system.house.habits) if (habit.addicted !== "none") lines.push(cure(actor, habit));
    },
  },
  consequences() {
    return { ...consequencesOf(this, dosing(this.options)), "withdrawal-save": daySaved };
  },
  commands() {
    return {
      "withdrawal-saves": { run: (...sent) => rollDays(...sent, this.options) },
      "addiction-cure": { dm: true, run: cureHabit },
    };
  },
  panels() {
    const { options } = this;
    return {
      health: (view) => (view.actor && hasHabits(view.actor) ? healthPanels(view, options) : []),
      screen: ({ game }) => (game.party().some(hasHabits) ? duePanels(game, options) : []),
      item: (view) => (isSubstance(view.item) ? itemPanels(view) : []),
    };
  },
};

registerRule(addiction, { topic: "vice", books: ["fiberverse"], position: 74, house: HOUSE });
