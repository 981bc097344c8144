import * as v from "valibot";
import { present } from "../../core/clock.ts";
import { canAct } from "../../core/conditions.ts";
import type { Draft } from "../../core/draft.ts";
import { idFrom } from "../../core/ids.ts";
import { addEffect } from "../../core/lasting.ts";
import type { ActorState } from "../../core/model.ts";
import type { Panel, View } from "../../core/panel.ts";
import { taking, type Rolled } from "../../core/rule-commands.ts";
import { about, text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { countDrink, drinkRoll, Strength } from "./drinking-contest.ts";
import { nextDC, stageName, stageOf, STAGES, type Options } from "./drunkenness.ts";
import { isPoisonProof, marker } from "./indulgence.ts";

const PASSED_OUT = idFrom("drunk.passedOut");

function soberIn(draft: Draft, steps: number, { soberMinutes }: Options) {
  return { time: present(draft) + steps * soberMinutes * SECONDS.minute, rest: "long" as const };
}

function setStage(draft: Draft, actor: ActorState, stage: number, img: string, options: Options): void {
  for (const [index, { id, name }] of STAGES.slice(0, stage).entries())
    actor.effects[id] = marker(actor, name, actor.effects[id]?.img ?? img, soberIn(draft, stage - index, options));
}

/** Any drink starts the wait for sobering anew. */
function swallow(draft: Draft, actor: ActorState, strength: number, options: Options): void {
  actor.system.house.drinks += strength;
  setStage(draft, actor, stageOf(actor), "", options);
}

export function succumb(draft: Draft, actor: ActorState, missedBy: number, img: string, options: Options): void {
  const stage = Math.min(stageOf(actor) + 1, STAGES.length);
  setStage(draft, actor, stage, img, options);
  draft.say(about(actor.uuid, text("drunk.now", { stage: stageName(actor) })));
  if (stage < STAGES.length || missedBy < options.passOutMargin) return;
  const out = marker(actor, "GRIT.drunk.passedOut", img, soberIn(draft, 1, options));
  draft.say(...addEffect(draft, actor, PASSED_OUT, { ...out, conditions: ["unconscious"] }));
}

export function drink(draft: Draft, actor: ActorState, strength: number, options: Options): void {
  swallow(draft, actor, strength, options);
  countDrink(draft, actor);
}

export function drinkPanels({ game, actor }: View, options: Options): Panel[] {
  if (!actor) return [];
  const act = {
    label: text("drunk.drink", { dc: nextDC(actor, options) }),
    icon: "beer-mug-empty",
    roll: drinkRoll(1),
  };
  return [
    {
      id: "alcohol",
      label: text("rule.alcohol.name"),
      tags: [{ label: stageName(actor), look: stageOf(actor) > 1 ? "failure" : undefined }],
      acts: game.sender.owns(actor.uuid) && canAct(actor) ? [act] : [],
    },
  ];
}

export const drinkRound = taking(
  { strength: Strength, dc: v.number() },
  (draft, roller: string, { strength, dc }, roll: Rolled, options: Options) => {
    const actor = draft.actor(roller);
    drink(draft, actor, strength, options);
    if (roll.success === false && !isPoisonProof(actor)) succumb(draft, actor, dc - roll.total, "", options);
  },
);
