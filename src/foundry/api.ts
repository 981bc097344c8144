import { parseInput } from "../core/base/input.ts";
import { Refusal } from "../core/base/text.ts";
import { RollRequest } from "../core/cards/request.ts";
import type { Args } from "../core/extension/rule-commands.ts";
import { stateOf } from "../core/extension/rule-state.ts";
import type { RestKind } from "../core/health/rest.ts";
import type { WorldHouse } from "../core/model/house.ts";
import { listRules, withOptions, withPreset, withValues } from "../rules/selection.ts";
import { timePool } from "../rules/table/time-pool.ts";
import { forClick, forMacro } from "./base/refusals.ts";
import { browse, type Question } from "./browser/index.ts";
import { dispatch } from "./commands/dispatch.ts";
import type { Intent } from "./commands/order.ts";
import { rollByClick } from "./controls/click.ts";
import type { Keys } from "./controls/roll-dialog.ts";
import { importApi } from "./import/index.ts";
import { askedActors, askFor } from "./rolls/asking.ts";
import { setupApi } from "./setup/index.ts";
import { changeRules, rules, selection, storedWorld } from "./world/settings.ts";
import { findActor, party } from "./world/state.ts";

/** Resolves to the command's card, if it posts one. */
function send(intent: Intent): Promise<ChatMessage.Implementation | undefined> {
  return forMacro(async () => game.messages.get((await dispatch(intent)).id));
}

/** The `grit5e` global. `docs/table/api.md` describes it. */
export const api = {
  rules: {
    list: () => listRules(selection()),
    usePreset: (name: string) => forMacro(() => changeRules((current) => withPreset(current, name))),
    set: (values: Record<string, unknown>) => forMacro(() => changeRules((current) => withValues(current, values))),
    options: (id: string) => ({ ...rules().find((rule) => rule.id === id)?.options }),
    setOptions: (id: string, options: Record<string, unknown>) =>
      forMacro(() => changeRules((current) => withOptions(current, id, options))),
  },
  timePool: {
    get count(): number {
      return stateOf(timePool, storedWorld()).count;
    },
    addDie: () => send({ type: "rule", id: "pool-add" }),
    removeDie: () => send({ type: "rule", id: "pool-remove" }),
    roll: () => send({ type: "rule", id: "pool-roll" }),
    configure: (scene: { faces?: number; table?: string }) => send({ type: "rule", id: "pool-configure", args: scene }),
  },
  rest: (kind: RestKind, actors = party(), options: object = {}) =>
    send({ ...options, type: "rest", kind, actors: actors.map(({ uuid }) => uuid) }),
  request: (roll: RollRequest, actors = askedActors()) => forMacro(() => askFor(parseInput(RollRequest, roll), actors)),
  /** Presses a house rule's button that belongs to no creature. */
  act: (id: string, args?: Args) => send({ type: "rule", id, args }),
  /** A copy of what the house rules store in the world. */
  get house(): WorldHouse {
    return storedWorld().house;
  },
  ...importApi,
  ...setupApi,
  browse: (question?: Question) => forMacro(() => browse(question)),

  /** What a hotbar button runs. Unlike the rest it acts as a click does, so it may open the roll dialog. */
  click: (uuid: string, request: RollRequest, keys?: Keys) =>
    forClick(() => {
      const actor = findActor(uuid);
      if (!actor) throw new Refusal("gone");
      return rollByClick(actor, parseInput(RollRequest, request), keys);
    }),
};
