import { ABILITIES, MOVEMENTS, SENSES, SKILLS } from "../../core/model/config.ts";
import type { Derived } from "../../core/stats/derive.ts";
import type { ActorState, DamageTrait } from "../../core/model/state.ts";
import { keysOf } from "../../core/base/numbers.ts";
import { trainedTools } from "../../core/creature/tool-training.ts";
import { toolNames } from "../base/tool-names.ts";
import { list, t } from "../base/words.ts";
import { rollView } from "./action-views.ts";

function proficiencyView(level: number, name: string) {
  const id = level > 1 ? "expertise" : level === 1 ? "full" : level > 0 ? "half" : "none";
  return { id, label: t("ui.proficiency", { name, level: t(`proficiency.x${String(level).replace(".", "_")}`) }) };
}

export function abilitiesView(actor: ActorState, derived: Derived) {
  return ABILITIES.map((id) => {
    const name = t(`source.${id}`);
    const { proficient } = actor.system.abilities[id];
    return {
      id,
      name,
      short: t(`ability.${id}`),
      score: derived.abilities[id].score,
      proficient,
      proficiency: proficiencyView(proficient, t(`title.save.${id}`)),
      check: {
        ...rollView({ kind: "check", ability: id }, derived.abilities[id].check),
        label: t(`title.check.${id}`),
      },
      save: { ...rollView({ kind: "save", ability: id }, derived.abilities[id].save), label: t(`title.save.${id}`) },
    };
  });
}

export function skillsView(actor: ActorState, derived: Derived) {
  return keysOf(SKILLS).map((id) => {
    const name = t(`skill.${id}`);
    const { value, bonus } = actor.system.skills[id];
    const proficiency = proficiencyView([0, 0.5, 1, 2].findLast((level) => level <= value) ?? 0, name);
    const { passive } = derived.skills[id];
    return {
      id,
      name,
      ability: t(`ability.${SKILLS[id]}`),
      trained: value > 0 || bonus !== 0,
      proficiency,
      passive,
      ...rollView({ kind: "check", skill: id }, derived.skills[id]),
    };
  });
}

function damageTrait({ value, bypasses }: DamageTrait): string {
  const types = list(value.map((type) => t(`damage.${type}`)));
  return types && bypasses.length
    ? t("ui.unless", { types, bypasses: list(bypasses.map((id) => t(`bypass.${id}`))) })
    : types;
}

export function speedLine({ system }: ActorState, { speeds }: Derived): string {
  const kinds = MOVEMENTS.filter((kind) => kind === "walk" || speeds[kind].total);
  const line = kinds.map(
    (kind) => `${kind === "walk" ? "" : `${t(`field.${kind}`)} `}${t("ui.feet", { feet: speeds[kind].total })}`,
  );
  return list([...line, system.attributes.movement.hover ? t("field.hover") : ""]);
}

function toolLine(actor: ActorState): string {
  const ids = trainedTools(actor);
  const names = ids.length ? toolNames(actor) : undefined;
  return list(ids.map((id) => names?.get(id) ?? id));
}

/** The lines of a stat block that have something to say. */
export function traitLines(actor: ActorState, derived: Derived) {
  const { traits } = actor.system;
  const senses = SENSES.filter((id) => derived.senses[id]).map(
    (id) => `${t(`field.${id}`)} ${t("ui.feet", { feet: derived.senses[id] })}`,
  );
  const lines = {
    dv: damageTrait(traits.dv),
    dr: damageTrait(traits.dr),
    di: damageTrait(traits.di),
    ci: list(traits.ci.value.map((id) => t(`condition.${id}`))),
    senses: list([...senses, t("ui.passivePerception", { value: derived.skills.prc.passive })]),
    languages: traits.languages,
    toolTraining: toolLine(actor),
  };
  return Object.entries(lines).flatMap(([id, words]) => (words ? [{ label: t(`field.${id}`), words }] : []));
}
