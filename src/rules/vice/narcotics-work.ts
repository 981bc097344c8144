import type { RollRequest } from "../../core/cards/request.ts";
import { daysSince, present } from "../../core/clock.ts";
import type { Draft } from "../../core/draft.ts";
import type { ActorState, ItemState } from "../../core/model.ts";
import type { Act, Panel, View } from "../../core/panel.ts";
import type { Args, Rolled } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { abilityField, drugPanels, takeHold } from "./drugs.ts";
import { POISON_SAVE } from "./indulgence.ts";
import { DEPENDENT, isDue, penaltiesOf, type Options } from "./narcotics.ts";

export function take(draft: Draft, actor: ActorState, item: ItemState): void {
  const { house } = actor.system;
  house.narcoticDoses += 1;
  house.narcoticAt = present(draft);
  house.narcoticSaveDue = false;
  house.narcoticEffects = [...new Set([...house.narcoticEffects, takeHold(draft, actor, item)])];
  house.narcoticBase ||= item.system.house.drugDC;
}

export function fail(draft: Draft, { system: { house } }: ActorState, { system: { house: drug } }: ItemState): void {
  if (house.narcoticStage < DEPENDENT)
    Object.assign(house, { narcoticBase: drug.drugDC, narcoticPenalty: drug.drugPenalty });
  house.narcoticStage = Math.min(house.narcoticStage + 1, DEPENDENT);
  house.narcoticAiling = house.narcoticStage < DEPENDENT;
  draft.say(text(`narcotic.stage${house.narcoticStage}`));
}

function getClean({ system: { house } }: ActorState): void {
  const clean = { narcoticStage: 1, narcoticDoses: 0, narcoticBase: 0, narcoticAiling: false, narcoticSaveDue: false };
  Object.assign(house, clean, { narcoticPenalty: "none", narcoticEffects: [] });
}

export function cureAct(game: Draft, { uuid, system: { house } }: ActorState, { rise }: Options): Act {
  const dc = Math.max(house.narcoticBase + rise * house.narcoticDoses - daysSince(game, house.narcoticAt), 1);
  const roll: RollRequest = { ...POISON_SAVE, dc, title: "narcotic.title", deed: { id: "get-clean" } };
  return { label: text("narcotic.save", { dc }), look: "main", actor: uuid, roll };
}

export function healthPanel(game: Draft, actor: ActorState, options: Options): Panel {
  const { narcoticStage: stage, narcoticDoses: count, narcoticAt, narcoticAiling } = actor.system.house;
  return {
    id: "narcotics",
    label: text("rule.narcotics.name"),
    tags: [{ label: text("narcotic.stage", { stage }), look: penaltiesOf(actor).length ? "failure" : undefined }],
    notes: [
      ...(narcoticAiling || stage === DEPENDENT ? [text(`narcotic.stage${stage}`)] : []),
      text("narcotic.tally", { count, days: daysSince(game, narcoticAt) }),
    ],
    acts: [
      ...(isDue(game, actor) ? [cureAct(game, actor, options)] : []),
      { label: text("drug.cure"), command: "narcotics-cure", dm: true },
    ],
  };
}

export function saved(draft: Draft, roller: string, _args: Args, { success }: Rolled): void {
  const actor = draft.actor(roller);
  if (!actor.system.house.narcoticSaveDue) throw new Refusal("noSaveDue", { name: actor.name });
  actor.system.house.narcoticSaveDue = false;
  if (success) getClean(actor);
  draft.say(text(success ? "narcotic.clean" : "narcotic.notClean"));
}

export function cure(draft: Draft, uuid: string | undefined): void {
  getClean(draft.actor(uuid));
  draft.title = text("narcotic.clean");
}

export function itemPanels(view: View): Panel[] {
  return drugPanels(view, "narcotics", [
    { path: "house.drugNarcotic", label: "drugNarcotic" },
    abilityField("drugPenalty"),
  ]);
}
