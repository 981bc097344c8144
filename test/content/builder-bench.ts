import { Library } from "../../src/core/builder/library.ts";
import { newAnswers, plan, withSuggestions } from "../../src/core/builder/plan.ts";
import { ACTOR } from "../../src/core/model/initial.ts";
import { activeRules, DEFAULT_SELECTION, withPreset } from "../../src/rules/selection.ts";
import { readItems } from "./packs.ts";

export const library = new Library(
  (await Promise.all(["items", "spells", "classes", "features", "origins"].map(readItems))).flat(),
);
export const preset = (name) => activeRules(withPreset(DEFAULT_SELECTION, name));
let serial = 0;

export function blank() {
  const actor = {
    uuid: "Actor.a",
    name: "New",
    img: "",
    type: "character",
    system: structuredClone(ACTOR),
    statuses: {},
    effects: {},
    items: [],
  };
  return { actor, ledger: [] };
}

export function briefOf(task, { actor, ledger }, rules = []) {
  return { task, actor, ledger, library, rules, party: [], dm: false, newId: () => `n${++serial}` };
}

/** Runs a task. `wishes` maps a question's key, or its label's last word or name, to the answer; the rest is suggested. */
export function run(task, from, wishes = {}, { rules = [], ...given } = {}) {
  const brief = briefOf(task, from, rules);
  const answers = { ...newAnswers(), ...given };
  const wish = ({ key, label }) =>
    wishes[key] ?? wishes[label.data?.name?.split(".").at(-1) ?? label.key.split(".").at(-1)];
  for (;;) {
    const next = plan(brief, answers).questions.find((question) => wish(question) && !answers.picks[question.key]);
    if (!next) return plan(brief, withSuggestions(brief, answers));
    answers.picks[next.key] = [wish(next)].flat();
  }
}

export const create = (wishes, more) => run("create", blank(), { race: "Human", ...wishes }, more);
export const names = ({ actor }, type, test = (_system) => true) =>
  actor.items
    .filter((item) => item.type === type && test(item.system))
    .map(({ name }) => name)
    .toSorted();
export const asked = ({ questions }, label) =>
  questions.find((question) => question.label.key.endsWith(`.${label}`) || question.label.data?.name === label);
export const optionsOf = (planned, label) =>
  asked(planned, label).options.flatMap(({ id, unmet }) => (unmet?.length ? [] : id));
/** A character with its items in a fixed order, for comparing. */
export const snapshot = ({ actor, ledger }) => ({
  system: actor.system,
  items: actor.items.toSorted((a, b) => a.id.localeCompare(b.id)),
  ledger,
});
