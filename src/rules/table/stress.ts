import type { Card, Operation, Test } from "../../core/cards/card.ts";
import type { Draft } from "../../core/commands/draft.ts";
import type { Offer } from "../../core/hooks/cards.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { SheetButton, Rule } from "../../core/extension/rule.ts";
import { Refusal, text } from "../../core/base/text.ts";

const PUSHED_TO = 10;

/** Stress bears on checks, attacks and saves. A luck check is none of them. */
const stressful = (test: Test | undefined) => test !== undefined && test.kind !== "luck";
const isCalledIn = ({ system: { house } }: ActorState) => house.calledIn > 0 && house.stress > 0;
const underStress = ({ choices }: Card) => choices.includes("called-in") && !choices.includes("bottle");

function counter(source: string, name: "stress" | "calledIn" | "adversity", by: number): Operation {
  return { kind: "counter", source, counter: name, by };
}

function stressSave(dc: number) {
  const roll = { kind: "save" as const, ability: "wis" as const, dc, choices: ["stress-save"], title: "title.stress" };
  return { id: "stress-save", icon: "brain", roll };
}

type Options = { dc: number; relaxHours: number; relaxRemoves: string };

function callIn(draft: Draft, uuid: string | undefined): void {
  const { name, system } = draft.actor(uuid);
  if (system.house.stress <= system.house.calledIn) throw new Refusal("noStress", { name });
  system.house.calledIn += 1;
  draft.announce(text("note.calledIn"));
  draft.say(text("event.calledIn", { name }));
}

function relax(draft: Draft, uuid: string | undefined, { relaxHours: hours, relaxRemoves }: Options): void {
  const { name, system } = draft.actor(uuid);
  const { house } = system;
  if (!house.stress) throw new Refusal("noStress", { name });
  const count = relaxRemoves === "one" ? 1 : house.stress;
  house.stress -= count;
  house.calledIn = Math.min(house.calledIn, house.stress);
  draft.announce(text("note.relax"));
  draft.say(text("event.relaxed", { name, hours, count }));
}

/** Stress tokens, which the DM calls in for disadvantage, and the Adversity that beating them earns. */
export const stress: Rule<Options> = {
  id: "stress",
  options: { dc: 10, relaxHours: 4, relaxRemoves: "all" },
  limits: { dc: { min: 1, max: 30 }, relaxHours: { min: 1, max: 24 }, relaxRemoves: ["all", "one"] },

  rollOptions(actor, test) {
    if (!stressful(test)) return [];
    return [
      ...(isCalledIn(actor) ? [{ id: "bottle", pressing: true }] : []),
      ...(actor.system.house.adversity > 0 ? [{ id: "adversity" }] : []),
    ];
  },
  prepareRoll({ actor, test, choices }) {
    if (stressful(test) && isCalledIn(actor)) choices.push("called-in");
  },
  adjustD20(d20, card) {
    if (underStress(card)) d20.disadvantage.push("calledIn");
    if (card.choices.includes("adversity")) d20.advantage.push("adversity");
    if (card.choices.includes("push")) d20.swaps.push({ source: "pushed", from: 1, to: PUSHED_TO });
  },
  offers(card, result, actor) {
    if (!stressful(card.test) || card.blind) return [];
    const offers: Offer[] = [];
    if (card.actor.player && result.face === 1) offers.push({ id: "push", holds: true });
    const couldHelp = result.success !== true && !result.advantage.length && !card.choices.includes("keep");
    if (couldHelp && actor && actor.system.house.adversity > 0) offers.push({ id: "adversity" });
    return offers;
  },
  costs(card) {
    const has = (choice: string) => card.choices.includes(choice);
    if (!stressful(card.test)) return [];
    return [
      ...(has("called-in") ? [counter("calledIn", "calledIn", -1)] : []),
      ...(has("called-in")
        ? [has("bottle") ? counter("bottled", "stress", 1) : counter("calledIn", "stress", -1)]
        : []),
      ...(has("adversity") ? [counter("adversity", "adversity", -1)] : []),
      ...(has("push") ? [counter("pushed", "stress", 1)] : []),
    ];
  },
  results(card, success) {
    if (success === false && card.choices.includes("stress-save")) return [counter("stressSave", "stress", 1)];
    return success && underStress(card) ? [counter("overcame", "adversity", 1)] : [];
  },

  counters({ type, system: { house } }) {
    if (type !== "character") return [];
    return [
      { id: "stress", icon: "bolt", marked: Math.min(house.calledIn, house.stress) },
      { id: "adversity", icon: "mountain" },
    ];
  },
  actions({ type, system: { house } }) {
    if (type !== "character") return [];
    const actions: SheetButton[] = [stressSave(this.options.dc)];
    if (house.stress > house.calledIn) actions.push({ id: "call-in", icon: "hand-point-right", dm: true });
    if (house.stress > 0) actions.push({ id: "relax", icon: "mug-hot" });
    return actions;
  },
  requests() {
    return [stressSave(this.options.dc)];
  },
  commands() {
    return {
      "call-in": { dm: true, run: callIn },
      relax: { run: (draft, uuid) => relax(draft, uuid, this.options) },
    };
  },
};
