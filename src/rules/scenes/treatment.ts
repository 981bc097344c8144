import * as v from "valibot";
import { parseInput, text, type ActorState, type Text } from "../../core/index.ts";
import { withActors } from "./active-check.ts";
import { partOf, partsOf, setPartState } from "./body.ts";
import { field } from "./forms.ts";
import type { ActiveSceneCheck, Kind } from "./kind.ts";

const disabledParts = (actor: ActorState | undefined) =>
  (actor ? partsOf(actor) : []).filter(({ state }) => state === "disabled");

/** What surgery and the rite share: each is for one disabled part, which is the first if none is named. */
export const TREATMENT: Pick<Kind, "roles" | "form" | "plan"> = {
  roles: ["lead", "target"],
  form(_draft, target) {
    const choices = disabledParts(target).map(({ id, label }) => ({ id, label }));
    return choices.length ? [field("part", "choice", { choices })] : undefined;
  },
  plan(sceneCheck, args) {
    const { scene, target } = withActors(sceneCheck);
    const { part } = parseInput(v.object({ part: v.optional(v.string()) }), args);
    scene.part = part === undefined ? (disabledParts(target)[0]?.id ?? "") : partOf(target, part).id;
  },
};

/** Names the part, for as long as it is disabled. */
export function treated({ scene, target }: ActiveSceneCheck): Text[] {
  return disabledParts(target).flatMap(({ id, label }) =>
    id === scene.part ? [text("scene.treats", { part: label })] : [],
  );
}

export function mend(sceneCheck: ActiveSceneCheck): void {
  const { draft, scene, target } = withActors(sceneCheck);
  setPartState(target, scene.part, "wounded");
  draft.say(text("scene.mended", { name: target.name, part: partOf(target, scene.part).label }));
}
