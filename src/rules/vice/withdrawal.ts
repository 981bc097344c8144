import * as v from "valibot";
import {
  createCard,
  daysSince,
  diceWithin,
  isDead,
  judge,
  Refusal,
  text,
  withArgs,
  within,
  type ActorState,
  type Button,
  type Consequence,
  type Draft,
  type RollRequest,
  type Text,
} from "../../core/index.ts";
import { cure, DEGREES, habitOf, keep, type Habit, type Options } from "./habits.ts";

/** One press rolls no more days than this, so that its card stays readable. */
const MOST_DAYS = 30;

function savesDue(draft: Draft, habit: Habit): number {
  return habit.addicted === "none" ? 0 : Math.max(daysSince(draft, habit.dosedAt) - habit.saved, 0);
}

/** The first clean day's save is at the highest DC that the drug has reached. */
function dailyDC({ base, highest, saved }: Habit, { fall }: Options): number {
  return Math.max(highest - fall * saved, base);
}

/** Records the next clean day's save, and returns the cure if that completes it. */
function passDay(actor: ActorState, habit: Habit, success: boolean): Text[] {
  const after = { ...habit, saved: habit.saved + 1, streak: success ? habit.streak + 1 : 0 };
  if (after.streak >= DEGREES[habit.addicted].cure) return [cure(actor, after)];
  keep(actor, after);
  return [];
}

function dueHabit(draft: Draft, actor: ActorState, drug: string): Habit {
  const habit = habitOf(actor, drug);
  if (!habit || !savesDue(draft, habit)) throw new Refusal("noSaveDue", { name: actor.name });
  return habit;
}

function dailySave(habit: Habit, options: Options): RollRequest {
  return { kind: "save", ability: "con", dc: dailyDC(habit, options), title: "habit.title", about: habit.name };
}

/** A save with all the creature's standing bonuses, and nothing spent on it. */
function rollPlainly(draft: Draft, actor: ActorState, request: RollRequest, key: string) {
  const card = createCard(actor, request, { id: key, now: draft.now }, draft.rules);
  return within(key, () => judge({ ...card, choices: { keep: true }, dice: diceWithin(draft.dice, key) }, draft.rules));
}

/** Rolls the days that are due in their order, on one card, and stops at the cure. */
export const rollDays = withArgs(
  { drug: v.string() },
  (draft, uuid: string | undefined, { drug }, options: Options) => {
    const actor = draft.actor(uuid);
    draft.announce(text("habit.titleOf", { name: actor.name, drug: dueHabit(draft, actor, drug).name })).only = [
      actor.uuid,
    ];
    for (let count = 0; count < MOST_DAYS; count++) {
      const habit = habitOf(actor, drug);
      if (!habit || !savesDue(draft, habit)) return;
      const { test, success = false } = rollPlainly(draft, actor, dailySave(habit, options), `day${count}`);
      const about = { day: habit.saved + 1, total: test?.total ?? 0, dc: dailyDC(habit, options) };
      draft.say(text(success ? "habit.dayPassed" : "habit.dayFailed", about), ...passDay(actor, habit, success));
    }
  },
);

export const daySaved: Consequence = withArgs(
  { drug: v.string() },
  (draft, roller: string, { drug }, { success = false }) => {
    const actor = draft.actor(roller);
    const habit = dueHabit(draft, actor, drug);
    const cured = passDay(actor, habit, success);
    const tally = { count: success ? habit.streak + 1 : 0, needed: DEGREES[habit.addicted].cure };
    draft.say(text("habit.streak", tally), ...cured);
  },
);

/** However many days have passed, there is one button for the next save and one for them all. */
export function saveButtons(game: Draft, actor: ActorState, habit: Habit, options: Options): Button[] {
  const count = isDead(actor) || !game.sender.owns(actor.uuid) ? 0 : savesDue(game, habit);
  const args = { drug: habit.id };
  const next: Button = {
    label: text("habit.save", { dc: dailyDC(habit, options) }),
    actor: actor.uuid,
    roll: { ...dailySave(habit, options), consequence: { id: "withdrawal-save", args } },
  };
  const all: Button = { label: text("habit.saveAll", { count }), command: "withdrawal-saves", actor: actor.uuid, args };
  return [next, all].slice(0, count);
}
