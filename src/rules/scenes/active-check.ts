import {
  canAct,
  endEffect,
  isDead,
  Refusal,
  text,
  withRow,
  type ActorState,
  type Draft,
  type Rule,
  type Text,
} from "../../core/index.ts";
import { isKnownDead } from "./deaths.ts";
import type { ActiveSceneCheck, Scene, SceneCheckWithActors, SceneRoll, SceneRule } from "./kind.ts";

export const isAble = (actor: ActorState | undefined): actor is ActorState =>
  actor !== undefined && !isDead(actor) && canAct(actor);

export const isSuccess = ({ result }: SceneRoll) => result === "success" || result === "triumph";
export const isFailure = ({ result }: SceneRoll) => result === "failure" || result === "mishap";
export const isSceneRule = (rule: Rule): rule is SceneRule => "kind" in rule;

export function outcomeOf({ rolls }: ActiveSceneCheck): "success" | "failure" | undefined {
  return rolls.flatMap(({ ends }) => (ends === "no" ? [] : [ends]))[0];
}

export function withActors(sceneCheck: ActiveSceneCheck): SceneCheckWithActors {
  const { lead, target } = sceneCheck;
  if (!lead || !target) throw new Refusal("gone");
  return { ...sceneCheck, lead, target };
}

/** Those besides the lead who take part and can act. */
export function helpersOf(sceneCheck: ActiveSceneCheck): ActorState[] {
  const { draft, kind, scene, seats } = sceneCheck;
  return seats
    .filter(({ actor }) => actor !== scene.lead)
    .map(({ actor }) => draft.findActor(actor))
    .filter(isAble)
    .filter((actor) => kind.mayHelp(actor, sceneCheck));
}

export function titleOf({ scene }: ActiveSceneCheck): Text {
  const { name, targetName: target } = scene;
  return target ? text("scene.title", { name, target }) : text("title.item", { name });
}

/** Why a creature cannot do its part, as a key under `refusal.scene`. */
export function absenceOf(actor: ActorState | undefined): string | undefined {
  if (!actor) return "deleted";
  return isKnownDead(actor) ? "dead" : isAble(actor) ? undefined : "down";
}

/** What is wrong with the lead or the target. */
export function absences({ kind, scene, seats, lead, target }: ActiveSceneCheck): Text[] {
  const leadName = lead?.name ?? seats.find(({ actor }) => actor === scene.lead)?.name ?? "";
  const unfit = target && isKnownDead(target) !== (kind.raises === true);
  const found = [
    [scene.lead && absenceOf(lead), leadName],
    [scene.target && (target ? unfit && (kind.raises ? "alive" : "dead") : "deleted"), scene.targetName],
  ] as const;
  return found.flatMap(([why, name]) => (why ? [text(`refusal.scene.${why}`, { name })] : []));
}

/** All that keeps the scene check from going on. */
export function obstacles(sceneCheck: ActiveSceneCheck): Text[] {
  const absent = absences(sceneCheck);
  return absent.length
    ? absent
    : (sceneCheck.kind.lacks?.(sceneCheck) ?? []).map((id) => text(`refusal.scene.lack.${id}`));
}

/** Refuses with the first of these, which are all texts under `refusal`. */
export function refuseFor([first]: Text[]): void {
  if (first) throw new Refusal(first.key.replace("refusal.", ""), first.data);
}

export function seat({ draft, scene }: ActiveSceneCheck, { uuid, name }: ActorState, pick = ""): void {
  const { house } = draft.world;
  house.sceneSeats = withRow(house.sceneSeats, { id: `${scene.id}.${uuid}`, scene: scene.id, actor: uuid, name, pick });
}

export function storeScene(draft: Draft, scene: Scene): void {
  draft.world.house.sceneChecks = withRow(draft.world.house.sceneChecks, scene);
}

export function storeRoll(draft: Draft, roll: SceneRoll): void {
  draft.world.house.sceneRolls = withRow(draft.world.house.sceneRolls, roll);
}

/** Ends the scene check's effect on the target, such as anesthesia, and lets its time pass if the work was done. */
export function windUp({ draft, kind, scene, target }: ActiveSceneCheck, worked: boolean): void {
  if (target) draft.say(...endEffect(draft, target, scene.id));
  if (!worked || !kind.seconds) return;
  draft.world.clock += kind.seconds;
  draft.say(text("scene.minutesPass", { count: kind.seconds / 60 }));
}

export function checkOwner({ sender }: Draft, { uuid, name }: Pick<ActorState, "uuid" | "name">): void {
  if (!sender.owns(uuid)) throw new Refusal("notYours", { name });
}
