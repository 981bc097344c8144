import * as v from "valibot";
import { abilityScore } from "../../core/abilities.ts";
import { isImmuneTo } from "../../core/bonuses.ts";
import { present } from "../../core/clock.ts";
import type { Dice } from "../../core/dice.ts";
import type { Draft } from "../../core/draft.ts";
import { withRow } from "../../core/house/rows.ts";
import { SEVERITIES } from "../../core/house/vice.ts";
import type { ActorState, ItemState } from "../../core/model.ts";
import { clamp } from "../../core/numbers.ts";
import type { Line, Panel, View } from "../../core/panel.ts";
import { rollFormula } from "../../core/recovery.ts";
import { taking } from "../../core/rule-commands.ts";
import { text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { formulaFor, identifierOf } from "../../core/values.ts";
import { doseDC, habitFor } from "./addiction.ts";
import { abilityField, drugPanels, takeHold } from "./drugs.ts";
import { cure, DEGREES, habitOf, isWithdrawing, keep, onsetOf, type Habit, type Options } from "./habits.ts";
import { marker } from "./indulgence.ts";
import { saveActs } from "./withdrawal.ts";

export function take(draft: Draft, actor: ActorState, item: ItemState, dice: Dice, options: Options): void {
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

export function fail(draft: Draft, actor: ActorState, item: ItemState): void {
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
    acts: [
      ...saveActs(game, actor, habit, options),
      { label: text("drug.cure"), command: "addiction-cure", args: { drug: id }, dm: true },
    ],
  };
}

export function duePanels(game: Draft, options: Options): Panel[] {
  const lines = game.party().flatMap((actor) =>
    actor.system.house.habits.map((habit) => ({
      id: `${actor.uuid}.${habit.id}`,
      label: text("habit.whose", { name: actor.name, drug: habit.name }),
      acts: saveActs(game, actor, habit, options),
    })),
  );
  const due = lines.filter(({ acts }) => acts.length);
  return due.length ? [{ id: "withdrawal", label: text("habit.due"), lines: due }] : [];
}

export const cureHabit = taking({ drug: v.string() }, (draft, uuid: string | undefined, { drug }) => {
  const actor = draft.actor(uuid);
  const habit = habitOf(actor, drug);
  if (habit) draft.title = cure(actor, { ...habit, damage: 0 });
});

export function healthPanels({ game, actor }: View, options: Options): Panel[] {
  const habits = actor?.system.house.habits.filter(({ damage, addicted }) => damage || addicted !== "none") ?? [];
  const lines = actor ? habits.map((habit) => habitLine(game, actor, habit, options)) : [];
  return lines.length ? [{ id: "habits", label: text("habit.heading"), lines }] : [];
}

const degrees = SEVERITIES.map((id) => ({ id, label: text(id === "none" ? "drug.none" : `habit.${id}`) }));

export function itemPanels(view: View): Panel[] {
  return drugPanels(view, "addiction", [
    { path: "house.drugAddiction", label: "drugAddiction", choices: degrees },
    abilityField("drugAbility"),
    { path: "house.drugDamage", label: "drugDamage" },
  ]);
}
