import { levelOf } from "../../core/creature/abilities.ts";
import { rollHitDie } from "../../core/builder/hit-die.ts";
import { plan, withSuggestions } from "../../core/builder/plan.ts";
import { toggled, type BuilderStep } from "../../core/builder/question.ts";
import { buy, orderOf, rollScores, SCORE_METHODS, swapped } from "../../core/builder/scores.ts";
import type { Answers, Task } from "../../core/builder/work.ts";
import type { Ability } from "../../core/model/config.ts";
import { Refusal } from "../../core/base/text.ts";
import { actionsOf, type Control } from "../controls/controls.ts";
import { GritApp } from "../panels/grit-app.ts";
import { rollWithoutCard } from "../messages/dice.ts";
import { actorState } from "../world/state.ts";
import { template } from "../base/system.ts";
import { list, say, t } from "../base/words.ts";
import { hitDiceView, rollsOpen, scoresView } from "./dice-views.ts";
import type { Stock } from "./library.ts";
import { questionViews } from "./question-view.ts";
import { hasClass } from "./index.ts";
import { briefFor, store } from "./store.ts";
import { changesView, summaryView } from "./summary-view.ts";

export interface Opening {
  actor: Actor.Implementation;
  task: Task;
  stock: Stock;
  answers: Answers;
}

function standing(actor: Actor.Implementation): number {
  return hasClass(actor) ? levelOf(actorState(actor)) : 0;
}

/** Holds the answers, and nothing else: each drawing plans the character anew, and only Finish writes. */
export class BuilderWindow extends GritApp {
  static override DEFAULT_OPTIONS = {
    classes: ["grit5e", "grit-builder"],
    window: { icon: "fa-solid fa-hammer", resizable: true },
    position: { width: 820, height: 760 },
    actions: actionsOf<BuilderWindow>({
      step: (app, { step }) => app.#show(step as BuilderStep),
      pick: (app, { key = "", id = "" }) => app.#edit(() => app.#pick(key, id)),
      suggest: (app) => app.#edit(() => app.#suggest()),
      method: (app, { id }) =>
        app.#edit(({ scores }) => (scores.method = SCORE_METHODS.find((one) => one === id) ?? "array")),
      buy: (app, { id, by }) =>
        app.#edit(({ scores }) => (scores.bought = buy(scores.bought, id as Ability, Number(by)) ?? scores.bought)),
      rollScores: (app) => app.#alone(() => app.#rollScores()),
      rollHitDie: (app, { key = "", id }) => app.#alone(() => app.#rollHitDie(key, id)),
      finish: (app) => app.#alone(() => app.#finish()),
      cancel: (app) => app.close(),
    }),
  };

  static override PARTS = {
    header: { template: template("builder/header") },
    body: {
      template: template("builder/body"),
      templates: ["builder/scores", "builder/question", "builder/review", "parts/options"].map(template),
    },
    footer: { template: template("builder/footer") },
  };

  readonly opening: Opening;
  readonly #level: number;
  #step: BuilderStep | undefined;
  #name: string | undefined;
  #busy = false;

  constructor(opening: Opening) {
    super();
    this.opening = opening;
    this.#level = standing(opening.actor);
  }

  override get title(): string {
    return t(`builder.title.${this.opening.task}`, { name: this.opening.actor.name });
  }

  #plan() {
    const { actor, task, stock, answers } = this.opening;
    const brief = briefFor(actor, task, stock);
    const planned = plan(brief, answers);
    const step = planned.steps.find((one) => one === this.#step) ?? planned.steps[0] ?? "review";
    return { brief, planned, step };
  }

  protected view() {
    const { actor, task, answers } = this.opening;
    const { brief, planned, step } = this.#plan();
    const { steps, open, questions, notes } = planned;
    const missing = list(open.map((id) => t(`builder.step.${id}`)));
    return {
      ...summaryView(brief, planned),
      name: this.#name ?? actor.name,
      naming: task === "create",
      steps: steps.map((id) => ({ id, label: t(`builder.step.${id}`), active: id === step, open: open.includes(id) })),
      notes: notes.map(say),
      scores: step === "scores" && scoresView(answers.scores, brief, planned),
      questions: questionViews(questions.filter((question) => question.step === step)),
      review: step === "review" && {
        missing: missing && t("builder.missing", { steps: missing }),
        hitDice: hitDiceView(brief, planned),
        changes: changesView(brief, planned),
      },
      back: steps[steps.indexOf(step) - 1],
      next: steps[steps.indexOf(step) + 1],
      canSuggest: open.some((id) => id !== "scores" && (id === step || step === "review")),
      unfinished: open.length > 0,
    };
  }

  protected async change({ name, value, dataset }: Control): Promise<void> {
    const { scores } = this.opening.answers;
    if (name === "name") {
      if (!value.trim()) throw new Refusal("noName");
      this.#name = value.trim();
    } else if (dataset.ability) {
      scores.order = swapped(orderOf(scores, this.#plan().planned.liked), dataset.ability as Ability, Number(value));
    }
  }

  async #show(step: BuilderStep): Promise<void> {
    this.#step = step;
    await this.render();
    this.parts.body?.scrollTo(0, 0);
  }

  #edit(change: (answers: Answers) => unknown): Promise<unknown> {
    change(this.opening.answers);
    return this.render();
  }

  /** A second click while dice roll or the character is written does nothing. */
  async #alone(work: () => Promise<unknown>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await work();
    } finally {
      this.#busy = false;
    }
  }

  #pick(key: string, id: string): void {
    const question = this.#plan().planned.questions.find((one) => one.key === key);
    if (question) this.opening.answers.picks[key] = toggled(question, id);
  }

  #suggest(): void {
    const { brief, step } = this.#plan();
    const { answers } = this.opening;
    answers.picks = withSuggestions(brief, answers, step === "review" ? undefined : step).picks;
  }

  async #rollScores(): Promise<void> {
    if (this.opening.answers.scores.rolled.length) return;
    const rolled = await rollWithoutCard(rollScores);
    await this.#edit(({ scores }) => (scores.rolled = rolled));
  }

  async #rollHitDie(key: string, id: string | undefined): Promise<void> {
    const { brief, planned } = this.#plan();
    const row = planned.hitDice.find((one) => one.key === key);
    const wanted = row && rollsOpen(row, brief, planned).find((roll) => roll.id === id);
    if (!wanted) return;
    const rolls = await rollWithoutCard((dice) => rollHitDie(wanted, brief.rules, dice));
    await this.#edit(({ hitDice }) => (hitDice[key] = [...row.rolls, ...rolls]));
  }

  async #finish(): Promise<unknown> {
    const { actor, stock } = this.opening;
    if (!fromUuidSync(actor.uuid as `Actor.${string}`, { strict: false })) throw new Refusal("gone");
    if (!actor.isOwner) throw new Refusal("notYours", { name: actor.name });
    if (standing(actor) !== this.#level) throw new Refusal("levelChanged", { name: actor.name });
    const { brief, planned } = this.#plan();
    if (planned.open.length) return this.render();
    await store(actor, brief, planned, stock, this.#name ?? actor.name);
    return this.close();
  }
}
