import * as v from "valibot";
import {
  choice,
  parseInput,
  text,
  withArgs,
  words,
  type ActorState,
  type Args,
  type Draft,
  type Field,
} from "../../core/index.ts";
import { checkOwner, withActors } from "./active-check.ts";
import { countDeath, RAISINGS } from "./deaths.ts";
import { choiceOf, creatureField } from "./forms.ts";
import type { ActiveSceneCheck } from "./kind.ts";
import { knownRaising } from "./resurrection-terms.ts";
import { REMAINS } from "./scene-checks-state.ts";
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
