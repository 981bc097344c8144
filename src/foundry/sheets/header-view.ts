import { percent, signed, sum } from "../../core/base/numbers.ts";
import { RESTS } from "../../core/commands/command-schema.ts";
import { gearOf } from "../../core/creature/bonuses.ts";
import { isDead, isDying } from "../../core/creature/dying.ts";
import { hitDiceOf } from "../../core/creature/hit-dice.ts";
import { countersOf, counterValue } from "../../core/extension/counters.ts";
import { collect } from "../../core/extension/events.ts";
import type { Rules } from "../../core/extension/rule.ts";
import { DEATH_SAVES } from "../../core/model/actor.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { Derived } from "../../core/stats/derive.ts";
import { explain, t } from "../base/words.ts";
import { rollView } from "./action-views.ts";
import { marksView } from "./effects-view.ts";

function dyingView(actor: ActorState) {
  const { hp, death } = actor.system.attributes;
  if (hp.value > 0 && !isDead(actor)) return undefined;
  const masked = death.concealed && !game.user.isGM;
  const state = masked || isDying(actor) ? "dying" : isDead(actor) ? "dead" : "stable";
  const pips = (count: number) => Array.from({ length: DEATH_SAVES }, (_, index) => ({ on: !masked && index < count }));
  return {
    state,
    label: t(masked ? "dying.concealed" : `dying.${state}`),
    tally: actor.type === "character" &&
      !masked && {
        successes: pips(death.success),
        failures: pips(death.failure),
        words: t("dying.tally", { success: death.success, failure: death.failure }),
      },
    save: state === "dying" && rollView({ kind: "death" }),
    canReveal: death.concealed && game.user.isGM,
  };
}

export function headerView(actor: ActorState, derived: Derived, rules: Rules) {
  const { attributes, details } = actor.system;
  const hp = {
    ...attributes.hp,
    max: derived.hp.total,
    changed: derived.hp.parts.length > 1 && explain(derived.hp, false),
  };
  const classes = gearOf(actor)
    .classes.map(({ name, system }, _index, all) => (all.length > 1 ? `${name} ${system.levels}` : name))
    .join(" / ");
  const dice = hitDiceOf(actor);
  return {
    subtitle: [t("ui.level", { level: derived.level }), details.race, classes || details.class]
      .filter(Boolean)
      .join(" "),
    hp: { ...hp, percent: percent(hp.value, hp.max) },
    ac: { value: derived.ac.total, why: explain(derived.ac, false) },
    init: { bonus: signed(derived.init.total), why: explain(derived.init) },
    speed: { value: derived.speeds.walk.total, why: explain(derived.speeds.walk, false) },
    prof: signed(derived.prof),
    hitDice: [...new Set(dice.map(({ faces }) => faces))].map((faces) => ({
      ...rollView({ kind: "hitDie", faces }),
      left: `${sum(dice.map((pool) => (pool.faces === faces ? pool.left : 0)))}d${faces}`,
    })),
    marks: marksView(actor),
    rests: RESTS.map((kind) => ({ kind, label: t(`rest.${kind}`) })),
    dying: dyingView(actor),
    counters: countersOf(actor, rules).map(({ name, words, icon, marked, awarded }) => {
      const label = t(`${words}.label`);
      const buttons = {
        less: t("counter.less", { label }),
        more: awarded && !game.user.isGM ? undefined : t("counter.more", { label }),
      };
      return {
        id: name,
        icon,
        label,
        ...buttons,
        hint: t(`${words}.hint`),
        value: counterValue(actor, name),
        marked: marked ? t("counter.marked", { count: marked }) : undefined,
      };
    }),
    actions: collect(rules, (rule) =>
      rule
        .sheetButtons?.(actor)
        .filter(({ dm }) => !dm || game.user.isGM)
        .map(({ id, icon, roll }) => ({
          id: `${rule.id}.${id}`,
          icon,
          label: t(`rule.${rule.id}.button.${id}.label`),
          hint: t(`rule.${rule.id}.button.${id}.hint`),
          request: roll && JSON.stringify(roll),
        })),
    ),
  };
}
