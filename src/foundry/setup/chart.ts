import { signed, sum } from "../../core/base/numbers.ts";
import { attackOdds, meanDamage, meanOf, type Attack, type Landing } from "../../core/cards/odds.ts";
import { parseFormula } from "../../core/dice/formula.ts";
import { registeredRules } from "../../core/extension/registry.ts";
import type { Rule } from "../../core/extension/rule.ts";
import { activeRules, withValues } from "../../rules/selection.ts";
import { readNumber } from "../base/typed-numbers.ts";
import { t } from "../base/words.ts";
import type { Control } from "../controls/controls.ts";
import { rules, selection } from "../world/settings.ts";
import { keyOf } from "./rule-words.ts";

const MODES = ["normal", "advantage", "disadvantage"] as const;
const ALL = registeredRules().map(({ rule }) => rule);
const isFormula = ({ on, value }: Rule) => on?.critical !== undefined && value !== undefined;
const FORMULAS = ALL.filter(isFormula);
const BLOWS = ALL.filter((rule) => rule.on?.hit && !rule.value);
const KINDS = ["hit", ...BLOWS.map(({ id }) => id), "critical"];

const figure = (value: number, digits = 1) =>
  value.toLocaleString(game.i18n.lang, { minimumFractionDigits: digits, maximumFractionDigits: digits });
const percent = (chance: number) =>
  chance && chance < 0.00005 ? `<${figure(0.01, 2)}%` : `${figure(chance * 100, 2)}%`;
const kindName = (kind: string) => t(BLOWS.some(({ id }) => id === kind) ? `rule.${kind}.name` : `chart.${kind}`);
const shadeOf = (kind: string) => (kind === "hit" || kind === "critical" ? kind : `blow${KINDS.indexOf(kind)}`);

function givenCritical(landings: Landing[]): Landing[] {
  return landings.flatMap((landing) => (landing.kind === "critical" ? { ...landing, chance: 1 } : []));
}

/** For each amount of damage, the chance of dealing it in each way. */
function columnsOf(landings: Landing[], most: number) {
  return Array.from({ length: most + 1 }, (_, amount) => {
    const parts = landings
      .map(({ kind, chance, damage }) => ({ kind, chance: chance * (damage.get(amount) ?? 0) }))
      .filter(({ chance }) => chance > 0);
    return { amount, parts, chance: sum(parts.map(({ chance }) => chance)) };
  });
}

function barViews(columns: ReturnType<typeof columnsOf>, tallest: number) {
  return columns.map(({ amount, parts, chance }) => ({
    tip: t("chart.tip", {
      amount,
      exactly: percent(chance),
      atLeast: percent(sum(columns.slice(amount).map((column) => column.chance))),
    }),
    parts: parts.map((part) => ({ shade: shadeOf(part.kind), height: ((100 * part.chance) / tallest).toFixed(2) })),
  }));
}

function ticksTo(most: number) {
  const step = [1, 2, 5, 10, 20, 50, 100].find((size) => most / size <= 12) ?? 200;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => ({
    amount: index * step,
    left: ((100 * (index * step + 0.5)) / (most + 1)).toFixed(2),
  }));
}

/** One attack under each critical formula. Nothing here changes the table's rules. */
export class Chart {
  #attack: Attack = { bonus: 5, ac: 14, mode: "normal", damage: parseFormula("1d8 + 3"), spell: false };
  #formula = "1d8 + 3";
  #onlyCritical = false;
  /** A blow that has not been clicked follows the table's rules. */
  readonly #blows = new Map<string, boolean>();

  change(control: Control): void {
    const { name, value } = control;
    const checked = "checked" in control && control.checked;
    const attack = { ...this.#attack };
    if (name === "bonus" || name === "ac")
      attack[name] = readNumber(value, t(`chart.${name}`), { integer: true, min: -50, max: 50 });
    else if (name === "mode") attack.mode = MODES.find((mode) => mode === value) ?? "normal";
    else if (name === "spell") attack.spell = checked;
    else if (name === "onlyCritical") this.#onlyCritical = checked;
    else if (name === "damage") attack.damage = parseFormula(value, {});
    else this.#blows.set(name, checked);
    // What cannot be drawn is refused here, and the chart stays as it was.
    attackOdds(attack, []);
    this.#attack = attack;
    if (name === "damage") this.#formula = value;
  }

  view() {
    const isOn = ({ id }: Rule) => this.#blows.get(id) ?? rules().some((rule) => rule.id === id);
    const wanted = Object.fromEntries(BLOWS.filter(isOn).map(({ id }) => [id, true]));
    const blows = activeRules(withValues(selection(), wanted)).filter(({ id }) => wanted[id]);
    const chosen = rules().find(isFormula)?.value;
    const rows = [undefined, ...FORMULAS].map((formula) => ({
      name: t(formula ? `${keyOf(formula)}.name` : "chart.srd"),
      chosen: formula?.value === chosen,
      landings: attackOdds(this.#attack, formula ? [formula, ...blows] : blows),
    }));
    const most = Math.max(...rows.flatMap(({ landings }) => landings.flatMap(({ damage }) => [...damage.keys()])));
    const drawn = (landings: Landing[]) => columnsOf(this.#onlyCritical ? givenCritical(landings) : landings, most);
    const tallest = Math.max(...rows.flatMap(({ landings }) => drawn(landings).map(({ chance }) => chance)));
    const ways = rows[0]?.landings ?? [];
    return {
      ...this.#attack,
      bonus: signed(this.#attack.bonus),
      formula: this.#formula,
      onlyCritical: this.#onlyCritical,
      modes: MODES.map((id) => ({ id, label: t(`chart.mode.${id}`), chosen: id === this.#attack.mode })),
      blows: BLOWS.map((rule) => ({ id: rule.id, label: kindName(rule.id), on: isOn(rule) })),
      legend: [
        { shade: "miss", label: t("chart.miss"), chance: percent(1 - sum(ways.map(({ chance }) => chance))) },
        ...ways.map(({ kind, chance }) => ({ shade: shadeOf(kind), label: kindName(kind), chance: percent(chance) })),
      ],
      scale: t(this.#onlyCritical ? "chart.criticalScale" : "chart.scale", { tallest: percent(tallest) }),
      ticks: ticksTo(most),
      rows: rows.map(({ name, chosen: inForce, landings }) => {
        const critical = givenCritical(landings)[0]?.damage ?? new Map<number, number>();
        const [least, greatest] = [Math.min(...critical.keys()), Math.max(...critical.keys())];
        return {
          name,
          inForce,
          mean: t("chart.mean", { mean: figure(meanDamage(landings), 2) }),
          critical: t("chart.criticals", { least, greatest, mean: figure(meanOf(critical)) }),
          bars: barViews(drawn(landings), tallest),
        };
      }),
    };
  }
}
