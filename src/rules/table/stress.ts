import {
  addOption,
  hasOption,
  Refusal,
  registerRule,
  text,
  whole,
  type ActorState,
  type Card,
  type Draft,
  type Operation,
  type Rule,
  type SheetButton,
  type Test,
  type Values,
} from "../../core/index.ts";

const HOUSE = {
  actor: {
    stress: whole(),
    /** Stress tokens that the DM has called in and the next roll must answer. */
    calledIn: whole(),
    adversity: whole(),
  },
  always: ["stress", "adversity"],
  counters: { stress: {}, calledIn: { refusal: "notCalledIn", quiet: true }, adversity: { refusal: "noAdversity" } },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const PUSHED_TO = 10;

/** Stress bears on checks, attacks and saves. A luck check is none of them. */
const stressful = (test: Test | undefined) => test !== undefined && test.kind !== "luck";
const isCalledIn = ({ system: { house } }: ActorState) => house.calledIn > 0 && house.stress > 0;
const underStress = ({ choices }: Card) => hasOption(choices, "called-in") && !hasOption(choices, "bottle");

function counter(source: string, name: "stress" | "calledIn" | "adversity", by: number): Operation {
  return { kind: "counter", source, counter: name, by };
}

function stressSave(dc: number) {
  const roll = { kind: "save" as const, ability: "wis" as const, dc, choices: ["stress-save"], title: "title.stress" };
  return { id: "stress-save", icon: "brain", roll };
}

type Options = { dc: number; relaxHours: number; relaxRemoves: string };

/** No more tokens can be called in than there are. */
function limitCalledIn({ system: { house } }: ActorState): void {
  house.calledIn = Math.min(house.calledIn, house.stress);
}

function callIn(draft: Draft, uuid: string | undefined): void {
  const { name, system } = draft.actor(uuid);
  if (system.house.stress <= system.house.calledIn) throw new Refusal("noStress", { name });
  system.house.calledIn += 1;
  draft.announce(text("note.calledIn"));
  draft.say(text("event.calledIn", { name }));
}

function relax(draft: Draft, uuid: string | undefined, { relaxHours: hours, relaxRemoves }: Options): void {
  const actor = draft.actor(uuid);
  const { name } = actor;
  const { house } = actor.system;
  if (!house.stress) throw new Refusal("noStress", { name });
  const count = relaxRemoves === "one" ? 1 : house.stress;
  house.stress -= count;
  limitCalledIn(actor);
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
  on: {
    prepare({ actor, test, choices }) {
      if (stressful(test) && isCalledIn(actor)) addOption(choices, "called-in");
    },
    d20({ d20, card }) {
      if (underStress(card)) d20.disadvantage.push("calledIn");
      if (hasOption(card.choices, "adversity")) d20.advantage.push("adversity");
      if (hasOption(card.choices, "push")) d20.swaps.push({ source: "pushed", from: 1, to: PUSHED_TO });
    },
    rolled({ card, result, actor, offers }) {
      if (!stressful(card.test) || card.blind) return;
      if (card.actor.player && result.face === 1) offers.push({ id: "push", holds: true });
      const couldHelp = result.success !== true && !result.advantage.length && !card.choices.keep;
      if (couldHelp && actor && actor.system.house.adversity > 0) offers.push({ id: "adversity" });
    },
    costs({ card, operations }) {
      const has = (choice: string) => hasOption(card.choices, choice);
      if (!stressful(card.test)) return;
      if (has("called-in"))
        operations.push(
          counter("calledIn", "calledIn", -1),
          has("bottle") ? counter("bottled", "stress", 1) : counter("calledIn", "stress", -1),
        );
      if (has("adversity")) operations.push(counter("adversity", "adversity", -1));
      if (has("push")) operations.push(counter("pushed", "stress", 1));
    },
    results({ outcome: { card, success }, operations }) {
      if (success === false && hasOption(card.choices, "stress-save"))
        operations.push(counter("stressSave", "stress", 1));
      else if (success && underStress(card)) operations.push(counter("overcame", "adversity", 1));
    },
    counter: ({ actor }) => limitCalledIn(actor),
  },

  counters({ type, system: { house } }) {
    if (type !== "character") return [];
    return [
      { id: "stress", icon: "bolt", marked: Math.min(house.calledIn, house.stress) },
      { id: "adversity", icon: "mountain" },
    ];
  },
  sheetButtons({ type, system: { house } }) {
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

registerRule(stress, { topic: "table", books: ["orcon"], position: 1, house: HOUSE });
