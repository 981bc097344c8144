import { Refusal, type Draft } from "../../core/index.ts";
import { isSceneRule } from "./active-check.ts";
import { designed } from "./designs.ts";
import type { ActiveSceneCheck, Kind, Scene } from "./kind.ts";

export function kindsOf({ rules, world }: Draft): Kind[] {
  const own = rules.filter(isSceneRule).map((rule) => ({ ...rule.kind(rule.options), id: rule.id }));
  return [...own, ...world.house.sceneDesigns.map(designed)];
}

export function sceneCheckOf(draft: Draft, kind: Kind, scene: Scene): ActiveSceneCheck {
  const { sceneSeats, sceneRolls } = draft.world.house;
  const own = (row: { scene: string }) => row.scene === scene.id;
  const [lead, target] = [scene.lead, scene.target].map((uuid) => draft.findActor(uuid));
  return { draft, kind, scene, seats: sceneSeats.filter(own), rolls: sceneRolls.filter(own), lead, target };
}

/** A scene check whose rule is off stays stored, and is not among these. */
export function sceneChecksOf(draft: Draft): ActiveSceneCheck[] {
  const { sceneChecks } = draft.world.house;
  const kinds = sceneChecks.length ? kindsOf(draft) : [];
  return sceneChecks.flatMap((scene) =>
    kinds.filter(({ id }) => id === scene.kind).map((kind) => sceneCheckOf(draft, kind, scene)),
  );
}

/** With no id, the newest. */
export function findSceneCheck(draft: Draft, id?: string): ActiveSceneCheck {
  const sceneCheck = sceneChecksOf(draft).findLast(({ scene }) => scene.id === (id ?? scene.id));
  if (!sceneCheck) throw new Refusal("scene.closed");
  return sceneCheck;
}
