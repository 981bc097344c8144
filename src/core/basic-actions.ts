import { bonus } from "./conditions.ts";
import { SCHEMA_VERSION, type Condition } from "./config.ts";
import type { ItemOf } from "./model.ts";
import type { Action, EffectSource } from "./model/action.ts";
import type { Bonus } from "./model/bonus.ts";

export const PLAIN_ACTION: Action = {
  id: "use",
  name: "",
  kind: "utility",
  activation: "action",
  legendaryCost: 1,
  trigger: "",
  when: [],
  oncePerTurn: false,
  pay: { with: "none", pool: "", amount: 1, most: 0 },
  ability: "",
  range: { value: 5, long: 0 },
  style: "",
  self: false,
  area: { shape: "", size: 0, width: 5 },
  count: 1,
  countScaling: 0,
  scaleEvery: 1,
  bonus: 0,
  fixedAttack: null,
  addModifier: true,
  spell: false,
  level: 0,
  concentration: false,
  save: { ability: "", dc: "", half: false },
  check: { skill: "", contest: false },
  parts: [],
  effects: [],
  cures: [],
};

function effect(on: EffectSource["on"], bonuses: Bonus[], rest: Partial<EffectSource> = {}): EffectSource[] {
  return [
    {
      name: "",
      on,
      conditions: [],
      bonuses,
      lasts: { amount: 1, unit: "makerStart" },
      repeatSave: false,
      endsOn: "",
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
  unarmed: { kind: "attack", parts: [{ formula: "1", type: "bludgeoning", scaling: "", saved: false, when: "" }] },
  dash: {},
  disengage: { effects: effect("self", [bonus("disengaged")]) },
  dodge: { effects: effect("self", [bonus("guarded"), bonus("advantage", "save", "dex")]) },
  help: { effects: effect("target", [bonus("advantage", "attack"), bonus("advantage", "check")], { endsOn: "roll" }) },
  hide: {
    kind: "check",
    check: { skill: "ste", contest: false },
    effects: effect("self", [bonus("advantage", "attack"), bonus("guarded")], {
      name: "GRIT.effect.hidden",
      endsOn: "roll",
      lasts: UNTIL_REMOVED,
    }),
  },
  ready: { effects: effect("self", []) },
  grapple: contest("grappled"),
  shove: contest("prone"),
  push: contest(),
} satisfies Record<string, Partial<Action>>;

/** What any creature can do, as features that no actor has to carry. Their ids are "basic-dash" and so on. */
export const BASIC_ACTIONS: ItemOf<"feature">[] = Object.entries(ACTIONS).map(([id, action]) => ({
  id: `basic-${id}`,
  uuid: "",
  name: `GRIT.basic.${id}.name`,
  img: "",
  type: "feature",
  system: {
    schemaVersion: SCHEMA_VERSION,
    description: "",
    identifier: id,
    category: "action",
    actions: [{ ...PLAIN_ACTION, ...action }],
    uses: { spent: 0, max: 0, formula: "", per: "", recovery: "", recharge: 0 },
    bonuses: [],
  },
}));
