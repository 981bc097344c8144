import { abilityPart, proficiencyPart } from "../../core/creature/abilities.ts";
import { paysWith } from "../../core/cards/payment.ts";
import { SLOT_KEYS, type SlotKey } from "../../core/model/config.ts";
import type { Derived } from "../../core/stats/derive.ts";
import type { ActorState, ItemOf } from "../../core/model/state.ts";
import { signed, sumOf } from "../../core/base/numbers.ts";
import type { Rules } from "../../core/extension/rule.ts";
import { canCastAsRitual, isReady, mostPrepared, slotLevel, slotsFor, spellAbility } from "../../core/magic/slots.ts";
import { flatParts } from "../../core/creature/values.ts";
import { explain, list, t } from "../base/words.ts";
import { usableView } from "./action-views.ts";

export function spellFacts({ system }: ItemOf<"spell">): string[] {
  const { verbal, somatic, material } = system.components;
  const components = list([verbal ? "V" : "", somatic ? "S" : "", material ? `M (${material})` : ""]);
  const level = system.level ? t("card.level", { level: system.level }) : t("spells.cantrip");
  const marks = (["concentration", "ritual"] as const).flatMap((mark) => (system[mark] ? [t(`field.${mark}`)] : []));
  return [
    `${level}, ${t(`school.${system.school}`)}`,
    system.castingTime,
    system.reach,
    system.duration,
    components,
    ...marks,
  ].filter(Boolean);
}

function spellView(actor: ActorState, spell: ItemOf<"spell">, rules: Rules) {
  const { id, system } = spell;
  const [action] = system.actions;
  const slotted = action && action.kind !== "rider" && paysWith(actor, spell, action) === "slot" && isReady(spell);
  const higher = slotted ? [...new Set(slotsFor(actor, system.level + 1).map(({ level }) => level))] : [];
  const chip = (label: string | number, hint: string, how: object) => ({
    label,
    hint,
    request: JSON.stringify({ kind: "use", item: id, ...how }),
  });
  return {
    ...usableView(actor, spell, rules),
    facts: list(spellFacts(spell).slice(1)),
    concentration: system.concentration,
    unready: !isReady(spell),
    preparable: system.mode === "prepared" && system.level > 0 && { on: system.prepared },
    chips: [
      ...(canCastAsRitual(actor, spell) ? [chip(t("spells.ritualShort"), t("spells.asRitual"), { ritual: true })] : []),
      ...higher.map((slot) => chip(slot, t("spells.castAt", { level: slot }), { slot })),
    ],
  };
}

function slotView(actor: ActorState, key: SlotKey) {
  const { value, max } = actor.system.spells[key];
  const pips = Array.from({ length: Math.max(value, max) }, (_, index) => ({
    key,
    on: index < value,
    by: index < value ? -1 : 1,
    label: t(index < value ? "spells.spendSlot" : "spells.regainSlot"),
  }));
  return pips.length ? [{ label: key === "pact" ? t("spells.pactSlots") : undefined, pips }] : [];
}

export function spellsView(actor: ActorState, derived: Derived, rules: Rules) {
  const spells = actor.items.filter((item) => item.type === "spell");
  const ability = spellAbility(actor);
  const attack = sumOf([
    abilityPart(actor, ability),
    proficiencyPart(actor, 1),
    ...flatParts(actor, "roll", ["attack", "spell", ability]),
  ]);
  const [prepared, most] = [
    spells.filter(({ system }) => system.mode === "prepared" && system.level && system.prepared).length,
    mostPrepared(actor),
  ];
  const levels = Array.from({ length: 10 }, (_, level) => ({
    label: level ? t("card.level", { level }) : t("spells.cantrips"),
    slots: SLOT_KEYS.filter((key) => slotLevel(actor, key) === level).flatMap((key) => slotView(actor, key)),
    spells: spells.filter(({ system }) => system.level === level).map((spell) => spellView(actor, spell, rules)),
  }));
  return {
    figures: [
      { label: t("field.spellAbility"), value: t(`ability.${ability}`) },
      { label: t("spells.dc"), value: derived.spellDC.total, why: explain(derived.spellDC, false) },
      { label: t("spells.attack"), value: signed(attack.total), why: explain(attack) },
      ...(most ? [{ label: t("spells.prepared"), value: `${prepared}/${most}`, over: prepared > most }] : []),
    ],
    levels: levels.filter((level) => level.slots.length || level.spells.length),
  };
}
