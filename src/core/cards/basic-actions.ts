import { bonus } from "../creature/conditions.ts";
import { guarded } from "../extension/failures.ts";
import type { Action, EffectSource } from "../model/action.ts";
import type { Bonus } from "../model/bonus.ts";
import type { Condition } from "../model/config.ts";
import { ACTION, EFFECT, ITEMS, PART } from "../model/initial.ts";
import type { ActorState, ItemOf } from "../model/state.ts";

export const PLAIN_ACTION: Action = { ...ACTION, id: "use", kind: "utility", pay: { ...ACTION.pay, with: "none" } };

function effect(on: EffectSource["on"], bonuses: Bonus[], rest: Partial<EffectSource> = {}): EffectSource[] {
  return [
    {
      ...EFFECT,
      on,
      bonuses,
      lasts: { amount: 1, unit: "makerStart" },
      ...rest,
    },
  ];
}

const UNTIL_REMOVED = { amount: 1, unit: "" } as const;

function contest(condition?: Condition): Partial<Action> {
  const effects = condition
    ? effect("target", [], { name: `GRIT.condition.${condition}`, conditions: [condition], lasts: UNTIL_REMOVED })
    : [];
  return { kind: "check", check: { skill: "ath", contest: true }, effects };
}

const ACTIONS = {
  unarmed: { kind: "attack", parts: [{ ...PART, formula: "1", type: "bludgeoning" }] },
  dash: {},
  disengage: { effects: effect("self", [bonus("disengaged")]) },
  dodge: { effects: effect("self", [bonus("guarded"), bonus("advantage", "save", "dex")]) },
  help: { effects: effect("target", [bonus("advantage", "attack"), bonus("advantage", "check")], { endsOn: "roll" }) },
  hide: {
    kind: "check",
    check: { skill: "ste", contest: false },
    effects: effect("self", [bonus("advantage", "attack"), bonus("guarded")], {
      name: "GRIT.effect.hidden",
      endsOn: "attack",
      lasts: UNTIL_REMOVED,
    }),
  },
  ready: { effects: effect("self", []) },
  stabilize: {
    kind: "check",
    check: { skill: "med", contest: false },
    effects: effect("target", [bonus("stabilized")], { lasts: UNTIL_REMOVED }),
  },
  grapple: contest("grappled"),
  shove: contest("prone"),
  push: contest(),
  escape: contest(),
} satisfies Record<string, Partial<Action>>;

/**
 * Something that any creature can do, as a feature that no actor has to carry. Its id is "basic-dash" or the like. One
 * whose category is "trait" is left out of the list of actions, because its rule shows a button when it can be used.
 */
export function basic(id: string, action: Partial<Action>, category: "action" | "trait" = "action"): ItemOf<"feature"> {
  return {
    id: `basic-${id}`,
    uuid: "",
    name: `GRIT.basic.${id}.name`,
    img: "",
    type: "feature",
    system: { ...ITEMS.feature, identifier: id, category, actions: [{ ...PLAIN_ACTION, ...action }] },
  };
}

const BASIC_ACTIONS = Object.entries(ACTIONS).map(([id, action]) => basic(id, action));

/** The DCs that the SRD gives, by the id of the action. */
export const BASIC_DCS: Partial<Record<string, number>> = { "basic-stabilize": 10 };

export function basicsOf(actor: ActorState): ItemOf<"feature">[] {
  return (actor.rules ?? []).reduce(
    (actions, rule) => guarded(rule, () => rule.basics?.(actions, actor)) ?? actions,
    BASIC_ACTIONS,
  );
}
