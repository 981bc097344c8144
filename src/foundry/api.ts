import { RollRequest } from "../core/cards/request.ts";
import type { RestKind } from "../core/health/rest.ts";
import type { WorldHouse } from "../core/house/index.ts";
import type { Args } from "../core/extension/rule-commands.ts";
import { Refusal } from "../core/base/text.ts";
import { listRules, withOptions, withPreset, withValues } from "../rules/selection.ts";
import { rollByClick } from "./controls/click.ts";
import type { Keys } from "./controls/roll-dialog.ts";
import { browse, type Question } from "./browser/index.ts";
import { askedActors, askFor } from "./rolls/asking.ts";
import { dispatch } from "./commands/dispatch.ts";
import type { Intent } from "./commands/order.ts";
import { parseInput } from "../core/base/input.ts";
import { forClick, forMacro } from "./base/refusals.ts";
import { changeRules, rules, selection, storedPool, storedWorld } from "./world/settings.ts";
import { setupApi } from "./setup/index.ts";
import { importApi } from "./import/index.ts";
import { findActor, party } from "./world/state.ts";

/** Resolves to the command's card, if it posts one. */
function send(intent: Intent): Promise<ChatMessage.Implementation | undefined> {
  return forMacro(async () => game.messages.get((await dispatch(intent)).id));
}

/** The `grit5e` global. `docs/api.md` describes it. */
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
      return storedPool().count;
    },
    addDie: () => send({ type: "rule", id: "pool-add" }),
    removeDie: () => send({ type: "rule", id: "pool-remove" }),
    roll: () => send({ type: "rule", id: "pool-roll" }),
    configure: (scene: { faces?: number; table?: string }) => send({ ...scene, type: "scenePool" }),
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
