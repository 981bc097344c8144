import { keysOf } from "../../core/base/numbers.ts";
import { CR_EXPERIENCE, RARITIES } from "../../core/model/config.ts";
import { t } from "../base/words.ts";
import { challengeWords } from "../controls/number-views.ts";
import type { Entry } from "./entries.ts";
import { applyFilters, CHOICES, RANGES, type Choice, type Filters, type Range } from "./filters.ts";
import { capitalised, kindLabel, levelLabel, typeLabel } from "./labels.ts";

const RARITY_ORDER: readonly string[] = ["mundane", ...RARITIES];
const RATINGS = Object.keys(CR_EXPERIENCE)
  .map(Number)
  .toSorted((a, b) => a - b);

const LABELS: Record<Choice, (id: string, entries: readonly Entry[]) => string> = {
  kind: (id, entries) => kindLabel(entries.find(({ kind }) => kind === id)?.documentName ?? "Item", id),
  level: (id) => levelLabel(Number(id)),
  school: (id) => t(`school.${id}`),
  class: (id, entries) =>
    entries.find(({ kind, classes }) => kind === "class" && classes?.includes(id))?.name ?? capitalised(id),
  type: typeLabel,
  rarity: (id) => (id === "mundane" ? t("browser.mundane") : t(`rarity.${id}`)),
};

function rank(choice: Choice, id: string): number {
  return choice === "level" ? Number(id) : choice === "rarity" ? RARITY_ORDER.indexOf(id) : 0;
}

function choiceView(choice: Choice, among: readonly Entry[], all: readonly Entry[], chosen = "") {
  const ids = new Set([...among.flatMap(CHOICES[choice]), chosen].filter(Boolean));
  const options = [...ids]
    .map((id) => ({ id, label: LABELS[choice](id, all), chosen: id === chosen }))
    .toSorted((a, b) => rank(choice, a.id) - rank(choice, b.id) || a.label.localeCompare(b.label, game.i18n.lang));
  return { id: choice, label: t(`browser.filter.${choice}`), set: chosen !== "", options };
}

function rangeView(range: Range, filters: Filters) {
  const ends = (["Min", "Max"] as const).map((end) => {
    const id = `${range}${end}` as const;
    const value = filters[id];
    return {
      id,
      label: t(`browser.filter.${id}`),
      blank: t(`browser.blank${end}`),
      value: String(value ?? ""),
      set: value !== undefined,
      options: range === "cr" && RATINGS.map((cr) => ({ id: cr, label: challengeWords(cr), chosen: cr === value })),
    };
  });
  return { label: t(`browser.filter.${range}`), ends };
}

/** Offers the filters that mean something for the chosen kind, each with the values that occur. */
export function filtersView(entries: readonly Entry[], filters: Filters) {
  const ofKind = applyFilters(entries, { kind: filters.kind });
  return {
    choices: keysOf(CHOICES)
      .map((choice) => choiceView(choice, choice === "kind" ? entries : ofKind, entries, filters[choice]))
      .filter(({ options }) => options.length),
    ranges: RANGES.filter((range) => ofKind.some((entry) => entry[range] !== undefined)).map((range) =>
      rangeView(range, filters),
    ),
  };
}
