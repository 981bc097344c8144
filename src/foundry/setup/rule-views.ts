import { rulesByTopic } from "../../core/extension/registry.ts";
import type { OptionValue, Rule } from "../../core/extension/rule.ts";
import {
  departures,
  isHouseRule,
  listedAs,
  listRules,
  needsOf,
  valuesOf,
  type RuleValue,
} from "../../rules/selection.ts";
import { list, t } from "../base/words.ts";
import { searchOver } from "../browser/search.ts";
import { rules, selection } from "../world/settings.ts";
import { hasWords, keyOf, optionLabel, valueWords } from "./rule-words.ts";

export interface Filter {
  query: string;
  /** A book's id, "on", "off" or "changed". Blank for every rule. */
  show: string;
}

const nameOf = (id: string) => t(`rule.${id}.name`);

function optionView(rule: Rule, name: string, value: OptionValue) {
  const limit = rule.limits?.[name];
  const usual = listedAs(rule.id).find((listed) => listed.rule.value === rule.value)?.rule.options[name];
  const range = limit && "min" in limit ? limit : undefined;
  return {
    name,
    label: optionLabel(rule, name),
    value,
    isSwitch: typeof value === "boolean",
    isText: typeof value === "string" && !limit,
    tip: range && t("rules.range", { ...range, usual: String(usual) }),
    choices:
      limit &&
      !("min" in limit) &&
      limit.map((id) => ({ id, label: valueWords(rule, name, id) ?? `d${id}`, chosen: id === value })),
  };
}

function ruleView(id: string, value: RuleValue, changed: boolean) {
  const active = rules().find((rule) => rule.id === id && isHouseRule(rule));
  const listed = listedAs(id);
  const booksOf = (some: typeof listed) => [...new Set(some.flatMap(({ books }) => books))];
  const needs = needsOf(id, active ? value : true);
  const neededBy = rules().filter((other) => other.needs?.includes(id));
  return {
    id,
    name: nameOf(id),
    hint: t(`${keyOf({ id, value })}.hint`),
    from: booksOf(listed),
    books: booksOf(active ? listed.filter(({ rule }) => rule.value === active.value) : listed).map((book) =>
      t(`preset.${book}`),
    ),
    on: active !== undefined,
    changed,
    notes: [
      ...(needs.length ? [t("rules.needs", { names: list(needs.map(nameOf)) })] : []),
      ...(neededBy.length ? [t("rules.neededBy", { names: list(neededBy.map((other) => nameOf(other.id))) })] : []),
      ...(listed.some(({ strict }) => strict) ? [t("rules.strict")] : []),
    ],
    choices:
      typeof value === "string" &&
      valuesOf(id).map((choice) => ({
        id: choice,
        label: t(`rule.${id}.value.${choice}.name`),
        chosen: choice === value,
      })),
    options: active && Object.entries(active.options).map(([name, option]) => optionView(active, name, option)),
  };
}

/** All the words that could lead someone to a rule, whatever it is set to. */
function wordsFor(id: string, topic: string): string {
  const own = listedAs(id).flatMap(({ rule, books }) => [
    ...["name", "hint"].map((part) => `${keyOf(rule)}.${part}`),
    ...books.map((name) => `preset.${name}`),
    ...Object.keys(rule.options).map((name) => `rule.${id}.option.${name}.label`),
  ]);
  return [id, ...[`rules.topic.${topic}`, ...own].filter(hasWords).map((key) => t(key))].join(" ");
}

const GROUPS = rulesByTopic().map(([topic, listed]) => ({
  topic,
  ids: [...new Set(listed.map(({ rule }) => rule.id))],
}));
const search = searchOver(
  GROUPS.flatMap(({ topic, ids }) => ids.map((id) => ({ id, name: nameOf(id), detail: wordsFor(id, topic) }))),
);

/** The rules by topic or, for a search, the best match first. */
export function topicViews({ query, show }: Filter) {
  const changed = departures(selection());
  const views = new Map(listRules(selection()).map(({ id, value }) => [id, ruleView(id, value, changed.includes(id))]));
  const shown = (ids: string[]) =>
    ids
      .flatMap((id) => views.get(id) ?? [])
      .filter(
        (view) =>
          ({ "": true, on: view.on, off: !view.on, changed: view.changed })[show] ??
          view.from.some((book) => book === show),
      );
  const topics = query.trim()
    ? [{ id: "found", name: t("rules.found"), rules: shown(search(query).map(({ id }) => id)) }]
    : GROUPS.map(({ topic, ids }) => ({ id: topic, name: t(`rules.topic.${topic}`), rules: shown(ids) }));
  return topics
    .filter((topic) => topic.rules.length)
    .map((topic) => ({ ...topic, on: topic.rules.filter(({ on }) => on).length }));
}
