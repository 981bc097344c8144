import * as v from "valibot";
import type { Pool, WorldState } from "../core/draft.ts";
import { WorldHouse } from "../core/house/index.ts";
import type { Rules } from "../core/rule.ts";
import { Refusal } from "../core/text.ts";
import { activeRules, DEFAULT_SELECTION, type Selection } from "../rules/selection.ts";
import type { JournalEntry } from "./commands/journal.ts";
import { checkOpen } from "./migrations/gate.ts";
import { onSettingChanged } from "./setting-changes.ts";
import { SYSTEM } from "./system.ts";

/** Who applies a card's damage: the DM or the target's owner, the roller too, or nobody because it lands at once. */
export const APPLY_MODES = ["dm", "roller", "auto"] as const;
/** All that play stores in the world is in the one setting, so that a change and its receipt are one write. */
export type StoredPool = Pool & { journal: JournalEntry[]; house?: object };

let active: Rules | undefined;

export function registerSettings(on: { rules(): void; pool(): void; apply(): void }): void {
  onSettingChanged(`${SYSTEM}.rules`, () => {
    active = undefined;
    on.rules();
  });
  onSettingChanged(`${SYSTEM}.timePool`, () => on.pool());
  onSettingChanged(`${SYSTEM}.apply`, () => on.apply());
  const hidden = { scope: "world", config: false, type: Object } as const;
  game.settings.register(SYSTEM, "rules", {
    ...hidden,
    default: DEFAULT_SELECTION,
  });
  game.settings.register(SYSTEM, "timePool", {
    ...hidden,
    default: { count: 0, resting: [], scenes: {}, journal: [] },
  });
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

let changing: Promise<unknown> = Promise.resolve();

/** Changes wait their turn, so that two quick clicks do not both start from the same stored value. */
export function changeRules(change: (current: Selection) => Selection): Promise<void> {
  const done = changing.then(async () => {
    if (!game.user.isGM) throw new Refusal("dmOnly");
    checkOpen();
    await game.settings.set(SYSTEM, "rules", change(selection()));
    active = undefined;
  });
  changing = done.catch(() => undefined);
  return done;
}

export function storedPool(): StoredPool {
  return game.settings.get(SYSTEM, "timePool") as StoredPool;
}

export function storedWorld(): WorldState {
  const { journal: _journal, house = {}, ...pool } = storedPool();
  return { pool: structuredClone(pool), house: v.parse(WorldHouse, house), clock: 0 };
}

export function applyMode(): string {
  return game.settings.get(SYSTEM, "apply");
}

/** The time pool follows the active scene, which is the one that the players are in. */
export function partyScene(): string {
  return game.scenes.active?.id ?? "none";
}
