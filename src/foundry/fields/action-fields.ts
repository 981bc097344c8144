import { ABILITIES, AILMENTS, CONDITIONS, DAMAGE_TYPES, SKILLS } from "../../core/model/config.ts";
import * as model from "../../core/model/action.ts";
import { BONUS_KINDS, TAGS } from "../../core/model/bonus.ts";
import { keysOf } from "../../core/base/numbers.ts";
import { group, wholeOrNull } from "./fields.ts";
import { choice, flag, list, names, setOf, whole, words } from "./sparse-fields.ts";

export function bonusesField() {
  const kind = choice(keysOf(BONUS_KINDS), "roll");
  return list(group({ kind, value: words(), type: choice(DAMAGE_TYPES, ""), when: setOf(TAGS) }));
}

function partField() {
  return group({
    formula: words(),
    type: choice(DAMAGE_TYPES, ""),
    scaling: words(),
    saved: flag(),
    pure: flag(),
    when: choice(TAGS, ""),
  });
}

function effectField() {
  return group({
    name: words(),
    on: choice(["target", "self"], "target"),
    conditions: setOf(CONDITIONS),
    bonuses: bonusesField(),
    lasts: group({ amount: whole(1, 1), unit: choice(model.DURATIONS, "") }),
    repeatSave: flag(),
    endsOn: choice(model.ENDINGS, ""),
  });
}

export function actionField() {
  return group({
    id: words(),
    name: words(),
    kind: choice(model.ACTION_KINDS, "attack"),
    activation: choice(model.ACTIVATIONS, "action"),
    legendaryCost: whole(1, 1, 10),
    trigger: choice(model.TRIGGERS, ""),
    when: setOf(TAGS),
    oncePerTurn: flag(),
    pay: group({ with: choice(model.PAYMENTS, ""), pool: words(), amount: whole(1, 0, 1000), most: whole(0, 0, 1000) }),
    ability: choice([...ABILITIES, "none"], ""),
    range: group({ value: whole(5), long: whole() }),
    style: choice(["melee", "ranged"], ""),
    self: flag(),
    area: group({ shape: choice(model.AREA_SHAPES, ""), size: whole(), width: whole(5) }),
    count: whole(1, 1, 30),
    countScaling: whole(0, 0, 5),
    scaleEvery: whole(1, 1, 9),
    bonus: whole(0, -100, 100),
    fixedAttack: wholeOrNull(),
    addModifier: flag(true),
    spell: flag(),
    level: whole(0, 0, 9),
    concentration: flag(),
    magical: flag(),
    save: group({ ability: choice(ABILITIES, ""), dc: words(), half: flag() }),
    check: group({ skill: choice(keysOf(SKILLS), ""), contest: flag() }),
    parts: list(partField()),
    effects: list(effectField()),
    cures: setOf(AILMENTS),
    restores: group({ slot: whole(0, 0, 9), spent: flag(), pact: flag(), pool: words(), amount: words() }),
    creatures: group({
      use: choice(model.CREATURE_USES, ""),
      names: names(),
      type: words(),
      limit: words(),
      count: whole(1, 1, 50),
      more: whole(0, 0, 50),
    }),
  });
}
