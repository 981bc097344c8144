import * as v from "valibot";
import type { Draft } from "../../core/commands/draft.ts";
import { choice, words } from "../../core/model/fields.ts";
import { REMAINS } from "../../core/house/scenes.ts";
import { parseInput } from "../../core/base/input.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { Field } from "../../core/extension/panel.ts";
import { withArgs, type Args } from "../../core/extension/rule-commands.ts";
import { text } from "../../core/base/text.ts";
import { countDeath, RAISINGS } from "./deaths.ts";
import { choiceOf, creatureField } from "./forms.ts";
import type { ActiveSceneCheck } from "./kind.ts";
import { knownRaising } from "./resurrection-terms.ts";
import { checkOwner, withActors } from "./active-check.ts";
import { start } from "./start.ts";

export function raisingForm({ sender }: Draft, around: ActorState[]): Field[] {
  const purses = around.filter(({ uuid }) => sender.owns(uuid));
  const payer = creatureField("payer", purses);
  return [
    choiceOf("spell", Object.keys(RAISINGS), "scene.spell", around.map(knownRaising).find(Boolean)),
    choiceOf("remains", REMAINS, "scene.remains"),
    { ...payer, choices: [{ id: "", label: text("scene.theCaster") }, ...(payer.choices ?? [])] },
  ];
}

const Plan = v.object({ spell: v.optional(v.string()), remains: choice(REMAINS), payer: words() });

export function planRaising(sceneCheck: ActiveSceneCheck, args: Args): void {
  const { draft, scene, lead, target } = withActors(sceneCheck);
  const { spell, remains, payer } = parseInput(Plan, args);
  if (payer) checkOwner(draft, draft.actor(payer));
  Object.assign(scene, { item: spell ?? knownRaising(lead) ?? "revivify", remains, payer });
  // A monster's death, or one from before this rule was on, counts from now.
  countDeath(target, draft.now.time);
}

export const openScene = withArgs({ spell: v.string(), target: v.string() }, (draft, caster: string, args) =>
  start(draft, caster, { ...args, kind: "resurrection" }),
);
