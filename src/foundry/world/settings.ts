import { idFrom } from "../../core/base/ids.ts";
import { Refusal } from "../../core/base/text.ts";
import type { WorldState } from "../../core/commands/draft.ts";
import type { Rules } from "../../core/extension/rule.ts";
import { worldHouseFrom } from "../../core/model/house.ts";
import type { RuleState } from "../../core/model/state.ts";
import { activeRules, DEFAULT_SELECTION, type Selection } from "../../rules/selection.ts";
import { onSettingChanged } from "../base/setting-changes.ts";
import { SYSTEM } from "../base/system.ts";
import { checkOpen } from "../migrations/gate.ts";

/** Who applies a card's damage: the DM or the target's owner, the roller too, or nobody because it lands at once. */
export const APPLY_MODES = ["dm", "roller", "auto"] as const;
/**
 * All that play stores in the world is in one setting, so that a change and its journal entry are one write. `journal`
 * is what version 0.2.0 kept in place of `history`, and `revision` counts the writes.
 */
export interface WorldSetting {
  house?: object;
  ruleState?: RuleState;
  history?: unknown;
  journal?: unknown;
  revision?: number;
}

/** How many earlier choices of rules are kept, for running again what was done under them. */
const EARLIER_RULES = 100;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "grit5e.earlierRules": ObjectConstructor;
  }
}

let active: Rules | undefined;

export function registerSettings(on: { rules(): void; world(): void; apply(): void }): void {
  onSettingChanged(`${SYSTEM}.rules`, () => {
    active = undefined;
    on.rules();
  });
  onSettingChanged(`${SYSTEM}.world`, () => on.world());
  onSettingChanged(`${SYSTEM}.apply`, () => on.apply());
  const hidden = { scope: "world", config: false, type: Object } as const;
  game.settings.register(SYSTEM, "rules", {
    ...hidden,
    default: DEFAULT_SELECTION,
  });
  game.settings.register(SYSTEM, "world", { ...hidden, default: {} });
  game.settings.register(SYSTEM, "earlierRules", { ...hidden, default: { selections: [] } });
  game.settings.register(SYSTEM, "apply", {
    name: "GRIT.setting.apply.name",
    hint: "GRIT.setting.apply.hint",
    scope: "world",
    config: true,
    type: String,
    default: "dm",
    choices: Object.fromEntries(APPLY_MODES.map((mode) => [mode, `GRIT.setting.apply.${mode}`])),
  });
  game.settings.register(SYSTEM, "groupInitiative", {
    name: "GRIT.setting.groupInitiative.name",
    hint: "GRIT.setting.groupInitiative.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
}

export function selection(): Selection {
  return game.settings.get(SYSTEM, "rules") as Selection;
}

/** The rules in force. */
export function rules(): Rules {
  return (active ??= activeRules(selection()));
}

const nameOf = (chosen: Selection) => idFrom(JSON.stringify(chosen)).slice(-8);
const names = new WeakMap<Rules, string>();
const named = new Map<string, Rules>();

function earlierSelections(): Selection[] {
  return (game.settings.get(SYSTEM, "earlierRules") as { selections: Selection[] }).selections;
}

/** What a step of the history calls the rules in force. */
export function rulesName(): string {
  const name = names.get(rules()) ?? nameOf(selection());
  names.set(rules(), name);
  return name;
}

export function rulesNamed(name: string): Rules {
  if (name === rulesName()) return rules();
  const earlier = named.has(name) ? undefined : earlierSelections().find((one) => nameOf(one) === name);
  if (earlier) named.set(name, activeRules(earlier));
  return named.get(name) ?? rules();
}

let changing: Promise<unknown> = Promise.resolve();

/** Changes wait their turn, so that two quick clicks do not both start from the same stored value. */
export function changeRules(change: (current: Selection) => Selection): Promise<void> {
  const done = changing.then(async () => {
    if (!game.user.isGM) throw new Refusal("dmOnly");
    checkOpen();
    const [before, after] = [selection(), change(selection())];
    const selections = [...earlierSelections().filter((one) => nameOf(one) !== nameOf(before)), before];
    await Promise.all([
      game.settings.set(SYSTEM, "rules", after),
      game.settings.set(SYSTEM, "earlierRules", { selections: selections.slice(-EARLIER_RULES) }),
    ]);
    active = undefined;
  });
  changing = done.catch(() => undefined);
  return done;
}

export function worldSetting(): WorldSetting {
  return game.settings.get(SYSTEM, "world") as WorldSetting;
}

/** A copy of what the rules have stored for the world. */
export function storedWorld(): WorldState {
  const { house, ruleState = {} } = worldSetting();
  return { house: worldHouseFrom(house), ruleState: structuredClone(ruleState), clock: 0 };
}

export function applyMode(): string {
  return game.settings.get(SYSTEM, "apply");
}

/** The id of the active scene, which is the one that the players are in. */
export function partyScene(): string {
  return game.scenes.active?.id ?? "none";
}
