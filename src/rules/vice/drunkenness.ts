import type { Held } from "../../core/bonuses.ts";
import { present } from "../../core/clock.ts";
import { bonus } from "../../core/conditions.ts";
import type { Draft } from "../../core/draft.ts";
import { idFrom } from "../../core/ids.ts";
import { addEffect } from "../../core/lasting.ts";
import type { ActorState } from "../../core/model.ts";
import { text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { hampered, marker } from "./indulgence.ts";

export type Options = { dc: number; soberMinutes: number; passOutMargin: number };

/** The stages past sober. Each is an effect of its own, and the worst runs out first, so time alone sobers a drinker. */
const STAGES = Object.entries({
  tipsy: [],
  drunk: [...hampered("int"), ...hampered("wis")],
  queasy: hampered("con"),
  puking: [bonus("disadvantage", "check")],
}).map(([stage, penalties]) => ({ id: idFrom(`drunk.${stage}`), name: `GRIT.drunk.${stage}`, penalties }));
const PASSED_OUT = idFrom("drunk.passedOut");

/** 0 is sober. */
export function stageOf({ effects }: ActorState): number {
  return STAGES.findLastIndex(({ id }) => effects[id] && !effects[id].disabled) + 1;
}

export function stageName(actor: ActorState): string {
  return STAGES[stageOf(actor) - 1]?.name ?? "GRIT.drunk.sober";
}

export function penaltiesOf(actor: ActorState): Held[] {
  return STAGES.slice(0, stageOf(actor)).flatMap(({ name, penalties }) => penalties.map((one) => ({ ...one, name })));
}

export function nextDC({ system }: ActorState, { dc }: Options): number {
  return dc + system.house.drinks;
}

function soberIn(draft: Draft, steps: number, { soberMinutes }: Options) {
  return { time: present(draft) + steps * soberMinutes * SECONDS.minute, rest: "long" as const };
}

function setStage(draft: Draft, actor: ActorState, stage: number, img: string, options: Options): void {
  for (const [index, { id, name }] of STAGES.slice(0, stage).entries())
    actor.effects[id] = marker(actor, name, actor.effects[id]?.img ?? img, soberIn(draft, stage - index, options));
}

/** Any drink starts the wait for sobering anew. */
export function swallow(draft: Draft, actor: ActorState, strength: number, options: Options): void {
  actor.system.house.drinks += strength;
  setStage(draft, actor, stageOf(actor), "", options);
}

export function succumb(draft: Draft, actor: ActorState, missedBy: number, img: string, options: Options): void {
  const stage = Math.min(stageOf(actor) + 1, STAGES.length);
  setStage(draft, actor, stage, img, options);
  draft.say(text("drunk.now", { stage: stageName(actor) }));
  if (stage < STAGES.length || missedBy < options.passOutMargin) return;
  const out = marker(actor, "GRIT.drunk.passedOut", img, soberIn(draft, 1, options));
  draft.say(...addEffect(draft, actor, PASSED_OUT, { ...out, conditions: ["unconscious"] }));
}
