import type { OptionValue, Rule } from "../../core/rule.ts";
import { PRESETS, TOPICS } from "../../rules/index.ts";
import { listRules, valuesOf, withOptions, withPreset, withValues } from "../../rules/selection.ts";
import { changeRules, rules, selection } from "../settings.ts";
import { template } from "../system.ts";
import { readNumber } from "../typed-numbers.ts";
import { t } from "../words.ts";
import { actionsOf, type Control } from "./controls.ts";
import { GritApp } from "./grit-app.ts";

function optionView(rule: Rule, name: string, value: OptionValue) {
  const limit = rule.limits?.[name];
  const key = `rule.${rule.id}.option.${name}`;
  const listed = limit && !("min" in limit) ? limit : undefined;
  return {
    name,
    label: t(`${key}.label`),
    value,
    isSwitch: typeof value === "boolean",
    choices: listed?.map((id) => ({
      id,
      label: typeof id === "number" ? `d${id}` : t(`${key}.${id}`),
      chosen: id === value,
    })),
  };
}

function ruleView(id: string, books: string[]) {
  const value = listRules(selection()).find((rule) => rule.id === id)?.value;
  const active = rules().find((rule) => rule.id === id);
  const isChoice = typeof value === "string";
  return {
    id,
    name: t(`rule.${id}.name`),
    hint: t(isChoice ? `rule.${id}.value.${value}.hint` : `rule.${id}.hint`),
    books: books.map((book) => t(`preset.${book}`)),
    on: active !== undefined,
    choices:
      isChoice &&
      valuesOf(id).map((choice) => ({
        id: choice,
        label: t(`rule.${id}.value.${choice}.name`),
        chosen: choice === value,
      })),
    options: active && Object.entries(active.options).map(([name, option]) => optionView(active, name, option)),
  };
}

export class RulesWindow extends GritApp {
  static override DEFAULT_OPTIONS = {
    id: "grit5e-rules",
    classes: ["grit5e", "grit-rules"],
    window: { title: "GRIT.rules.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 640, height: 700 },
    actions: actionsOf<RulesWindow>({
      preset: (_app, { preset = "" }) => changeRules((current) => withPreset(current, preset)),
    }),
  };

  static override PARTS = {
    body: { template: template("apps/rules"), templates: [template("parts/options")], scrollable: [""] },
  };

  protected view() {
    const { preset, values } = selection();
    const changed = Object.keys(values).length;
    return {
      presets: PRESETS.map((id) => ({ id, label: t(`preset.${id}`), chosen: id === preset })),
      departures: changed > 0 && t("rules.departures", { count: changed }),
      topics: Object.entries(TOPICS).map(([topic, listed]) => ({
        name: t(`rules.topic.${topic}`),
        rules: [...new Set(listed.map(({ rule }) => rule.id))].map((id) =>
          ruleView(
            id,
            listed.filter(({ rule }) => rule.id === id).map(({ book }) => book),
          ),
        ),
      })),
    };
  }

  protected change(control: Control): Promise<void> {
    const { rule: id = "", option } = control.dataset;
    const given = "checked" in control && control.type === "checkbox" ? control.checked : control.value;
    if (!option) return changeRules((current) => withValues(current, { [id]: given }));
    const isNumber = typeof rules().find((rule) => rule.id === id)?.options[option] === "number";
    const value = isNumber
      ? readNumber(control.value, t(`rule.${id}.option.${option}.label`), { integer: true })
      : given;
    return changeRules((current) => withOptions(current, id, { [option]: value }));
  }
}
