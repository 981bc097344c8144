import { gearOf, isBound } from "../../core/creature/bonuses.ts";
import { weaponsOf } from "../../core/effects/put-on.ts";
import { activeEffects, conditionsOf, effectsOn, exhaustionOf } from "../../core/creature/conditions.ts";
import { CONDITIONS } from "../../core/model/config.ts";
import { formatFormula } from "../../core/dice/formula.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { Bonus } from "../../core/model/bonus.ts";
import type { Effect } from "../../core/model/effect.ts";
import { SECONDS } from "../../core/time/time.ts";
import { formulaOrNothing } from "../../core/creature/values.ts";
import { now } from "../world/clock.ts";
import { effectName } from "../world/effects.ts";
import { findActor } from "../world/state.ts";
import { icon } from "../base/system.ts";
import { tokenOf } from "../world/tokens.ts";
import { list, t } from "../base/words.ts";
import { tagName } from "./forms.ts";

/** These paths have a value only within a roll. */
const OF_A_ROLL = /@(level|mod|steps)\b/g;

/** A formula with this creature's numbers in it, where it has them. */
function amountWords(actor: ActorState, value: string): string {
  const worded = value.replace(OF_A_ROLL, (_path, id: string) => t(`ofRoll.${id}`));
  return worded === value && value.includes("@") ? formatFormula(formulaOrNothing(actor, value)) : worded;
}

function bonusWords(actor: ActorState, { kind, value, type, when }: Bonus): string {
  const amount = kind === "conditionImmunity" && value ? t(`condition.${value}`) : amountWords(actor, value);
  const what = [amount, type && t(`damage.${type}`)].filter(Boolean).join(" ");
  return `${t(`bonus.${kind}`)}${what && `: ${what}`}${when.length ? ` (${list(when.map(tagName))})` : ""}`;
}

function remaining({ ends: { time, rest, turn }, maker }: Effect): string {
  if (rest) return t(`lasts.${rest}`);
  if (turn && turn.round === undefined) {
    const who = findActor(maker);
    return turn.of === "maker" && who && !tokenOf(who)?.hidden
      ? t(`effect.until.${turn.at}`, { name: tokenOf(who)?.name ?? who.name })
      : t(`lasts.${turn.of}${turn.at === "start" ? "Start" : "End"}`);
  }
  if (time === undefined) return t("lasts.blank");
  const left = Math.max(time - now().time, 0);
  const unit = (["day", "hour", "minute"] as const).find((span) => left >= 2 * SECONDS[span]) ?? "round";
  return t(`effect.left.${unit}`, { count: Math.ceil(left / SECONDS[unit]) });
}

function nameOf(effect: Effect): string {
  const { form } = effect;
  return form ? t("effect.form", { name: form.name, hp: form.hp, max: form.max }) : effectName(effect);
}

/** What is on the creature, in brief, for its header and for the party's sheet. */
export function marksView(actor: ActorState): string[] {
  const marked = CONDITIONS.filter((id) => id !== "exhaustion" && actor.statuses[id]).map((id) => t(`condition.${id}`));
  const tired = exhaustionOf(actor) ? [`${t("condition.exhaustion")} ${exhaustionOf(actor)}`] : [];
  return [...new Set([...marked, ...tired, ...activeEffects(actor).map(([, effect]) => nameOf(effect))])];
}

export function effectsView(document: Actor.Implementation, actor: ActorState) {
  const held = conditionsOf(actor);
  const carried = gearOf(actor).bonuses;
  const wordsFor = (bonus: Bonus) => bonusWords(actor, bonus);
  const ours = effectsOn(actor).map(([id, effect]) => {
    const { conditions, bonuses, save, endsOn, img, disabled } = effect;
    const does = [
      ...conditions.filter((one) => one !== "concentrating").map((one) => t(`condition.${one}`)),
      ...bonuses.map(wordsFor),
    ];
    const ends = [
      remaining(effect),
      save ? t("effect.repeats", { name: `GRIT.title.save.${save.ability}` }) : "",
      endsOn ? t(`endsOn.${endsOn}`) : "",
    ];
    const weapons =
      isBound(effect) &&
      weaponsOf(actor).map((item) => ({ id: item.id, label: item.name, chosen: item.id === effect.weapon }));
    return {
      id,
      weapons,
      name: nameOf(effect),
      img: img || icon("aura"),
      disabled,
      does: list(does),
      ends: list(ends),
    };
  });
  const others = document.effects.filter(({ id, statuses }) => !actor.effects[id ?? ""] && !statuses.size);
  const level = exhaustionOf(actor);
  return {
    conditions: CONDITIONS.filter((id) => id !== "exhaustion").map((id) => ({
      id,
      label: t(`condition.${id}`),
      hint: t(`conditionHint.${id}`),
      active: held.has(id),
    })),
    exhaustion: { level, words: Array.from({ length: level }, (_, index) => t(`exhaustion.x${index + 1}`)).join(" ") },
    effects: [
      ...ours,
      ...others.map(({ id, name, img, disabled }) => ({ id, name, img, disabled, does: t("effect.foreign") })),
    ],
    passive: [...new Set(carried.map(({ name }) => name))].map((label) => ({
      label,
      words: list(carried.filter(({ name }) => name === label).map(wordsFor)),
    })),
  };
}
