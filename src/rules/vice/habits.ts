import {
  bonus,
  idFrom,
  text,
  withoutRow,
  withRow,
  type Ability,
  type ActorHouse,
  type ActorState,
  type HeldBonus,
  type Text,
} from "../../core/index.ts";
import { isUnder } from "./indulgence.ts";

export type Habit = ActorHouse["habits"][number];
export type Options = { rise: number; fall: number; penalty: number };

/**
 * The scores that each degree lowers, the saves in a row that cure it, and whether its drug's damage heals meanwhile.
 */
export const DEGREES: Record<Habit["addicted"], { scores: Ability[]; cure: number; heals: boolean }> = {
  none: { scores: [], cure: 0, heals: true },
  minor: { scores: ["con"], cure: 2, heals: true },
  moderate: { scores: ["con", "str"], cure: 3, heals: false },
  severe: { scores: ["dex", "con", "str", "wis"], cure: 3, heals: false },
};

/** The id of the effect that stands until a new addiction takes hold. */
export const onsetOf = ({ id }: Pick<Habit, "id">) => idFrom(`onset.${id}`);

export const habitOf = ({ system }: ActorState, drug: string) => system.house.habits.find(({ id }) => id === drug);

/** A habit that has left nothing behind is forgotten. */
export function keep({ system: { house } }: ActorState, habit: Habit): void {
  house.habits =
    habit.damage || habit.addicted !== "none" ? withRow(house.habits, habit) : withoutRow(house.habits, habit.id);
}

export function isWithdrawing(actor: ActorState, habit: Habit): boolean {
  return habit.addicted !== "none" && !actor.effects[onsetOf(habit)] && !isUnder(actor, [habit.effect]);
}

export function penaltiesOf(actor: ActorState, { penalty }: Options): HeldBonus[] {
  const lower = (ability: Ability, by: number, name: string) => ({
    ...bonus("score", ability),
    value: String(-by),
    name,
  });
  return actor.system.house.habits.flatMap((habit) => [
    ...(habit.damage && habit.ability !== "none" ? [lower(habit.ability, habit.damage, habit.name)] : []),
    ...(isWithdrawing(actor, habit) ? DEGREES[habit.addicted].scores : []).map((ability) =>
      lower(ability, penalty, "GRIT.rule.addiction.name"),
    ),
  ]);
}

export function cure(actor: ActorState, habit: Habit): Text {
  keep(actor, { ...habit, addicted: "none", saved: 0, streak: 0 });
  if (actor.effects[onsetOf(habit)]) actor.effects[onsetOf(habit)] = null;
  return text("habit.cured", { drug: habit.name });
}

/** A point of each drug's damage for each night. */
export function mend(actor: ActorState, nights: number): Text[] {
  return actor.system.house.habits.flatMap((habit) => {
    const count = DEGREES[habit.addicted].heals ? Math.min(habit.damage, nights) : 0;
    if (!count) return [];
    keep(actor, { ...habit, damage: habit.damage - count });
    return [text("habit.mends", { count, ability: `GRIT.ability.${habit.ability}` })];
  });
}
