import { fromRuleSet, keepingAbsent } from "../../rules/rule-set.ts";
import {
  BOOKS,
  departures,
  isHouseRule,
  ruleIds,
  withOptions,
  withPreset,
  withValues,
  type Selection,
} from "../../rules/selection.ts";
import { notify } from "../base/refusals.ts";
import { template } from "../base/system.ts";
import { readNumber } from "../base/typed-numbers.ts";
import { list, t } from "../base/words.ts";
import { actionsOf, type Control } from "../controls/controls.ts";
import { GritApp } from "../panels/grit-app.ts";
import { changeRules, rules, selection } from "../world/settings.ts";
import { Chart } from "./chart.ts";
import { handoutState, writeHandout } from "./handout.ts";
import { presetViews } from "./presets.ts";
import { readRuleFile, saveRuleFile } from "./rule-file.ts";
import { topicViews, type Filter } from "./rule-views.ts";
import { optionLabel } from "./rule-words.ts";

const PAGES = ["rules", "chart"];
const PARTIALS = ["parts/options", "parts/tabs", "setup/rule", "setup/chart"].map(template);

function withControl(current: Selection, control: Control): Selection {
  const { rule: id = "", option } = control.dataset;
  const given = "checked" in control && control.type === "checkbox" ? control.checked : control.value;
  if (!option) return withValues(current, { [id]: given });
  const rule = rules().find((active) => active.id === id);
  const isNumber = rule && typeof rule.options[option] === "number";
  const value = isNumber ? readNumber(control.value, optionLabel(rule, option), { integer: true }) : given;
  return withOptions(current, id, { [option]: value });
}

export class RulesWindow extends GritApp {
  static override DEFAULT_OPTIONS = {
    id: "grit5e-rules",
    classes: ["grit5e", "grit-rules"],
    window: { title: "GRIT.rules.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 820, height: 720 },
    actions: actionsOf<RulesWindow>({
      preset: (app, { preset = "" }) => app.#choose((current) => withPreset(current, preset)),
      undo: (app) => app.#undo(),
      show(app, { page = "rules" }) {
        app.#page = page;
        return app.render();
      },
      topic: (app, { topic }) => app.element.querySelector(`section[data-topic="${topic}"]`)?.scrollIntoView(),
      exportRules: saveRuleFile,
      importRules: (app) => app.element.querySelector<HTMLInputElement>('[type="file"]')?.click(),
      handout: (app) => app.#handout(),
    }),
  };

  static override PARTS = { body: { template: template("apps/rules"), templates: PARTIALS } };

  #page = "rules";
  readonly #filter: Filter = { query: "", show: "" };
  readonly #chart = new Chart();
  /** The selections that this window has replaced, the latest last. */
  readonly #earlier: Selection[] = [];

  protected view() {
    const count = departures(selection()).length;
    const { query, show } = this.#filter;
    const shows = [
      ...["on", "off", "changed"].map((id) => ({ id, label: t(`rules.show.${id}`) })),
      ...BOOKS.map((id) => ({ id, label: t("rules.show.book", { book: t(`preset.${id}`) }) })),
    ];
    const handout = handoutState();
    return {
      presets: presetViews(),
      summary: t("rules.summary", { on: rules().filter(isHouseRule).length, all: ruleIds().length }),
      departures: count > 0 && t("rules.departures", { count }),
      pages: PAGES.map((id) => ({ id, label: t(`rules.page.${id}`), active: id === this.#page })),
      query,
      shows: shows.map((choice) => ({ ...choice, chosen: choice.id === show })),
      topics: this.#page === "rules" && topicViews(this.#filter),
      chart: this.#page === "chart" && this.#chart.view(),
      canUndo: this.#earlier.length > 0,
      handout: { label: t(`handout.${handout}`), due: handout === "stale" },
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      if ((target as Control).name === "query") this.#narrow({ query: (target as Control).value });
    });
  }

  protected async change(control: Control): Promise<void> {
    if (control.dataset.rule) await this.#choose((current) => withControl(current, control));
    else if (control.name === "show") this.#narrow({ show: control.value });
    else if (control.closest(".chart")) this.#chart.change(control);
    else if (control.type === "file") await this.#import(control as HTMLInputElement);
  }

  #narrow(filter: Partial<Filter>): void {
    Object.assign(this.#filter, filter);
    this.element.querySelector(".list")?.scrollTo(0, 0);
    void this.render();
  }

  async #choose(change: (current: Selection) => Selection): Promise<void> {
    let before = selection();
    await changeRules((current) => change((before = current)));
    this.#earlier.push(before);
    await this.render();
  }

  async #undo(): Promise<void> {
    const before = this.#earlier.pop();
    if (before) await changeRules(() => withValues(before, {}));
    await this.render();
  }

  async #import(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    // A browser reports no change when the same file is picked twice running.
    input.value = "";
    if (!file) return;
    const imported = fromRuleSet(await readRuleFile(file));
    await this.#choose((current) => keepingAbsent(imported, current));
    notify("info", t("rules.imported", { name: file.name }));
  }

  async #handout(): Promise<void> {
    const { journal, kept } = await writeHandout();
    if (kept.length) notify("warn", t("handout.kept", { names: list(kept) }));
    await this.render();
    if (journal.sheet instanceof foundry.applications.api.ApplicationV2) await journal.sheet.render({ force: true });
  }
}
