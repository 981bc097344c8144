import * as v from "valibot";
import { flag, parseInput, registerRule, text, whole, words, type ActorState, type Text } from "../../core/index.ts";
import { helpersOf, isAble, isFailure, isSuccess, outcomeOf, seat, storeScene } from "./active-check.ts";
import { ANY_ROLL, rollChoices, rollOf } from "./any-roll.ts";
import { onScene } from "./commands.ts";
import { field } from "./forms.ts";
import type { ActiveSceneCheck, RuleKind, SceneRule, Standing } from "./kind.ts";
import { sceneButton } from "./tracker.ts";

type Options = { failures: number; noRepeat: string };

const USUAL = { dc: 15, needed: 5 };
const Terms = v.object({
  name: words(),
  dc: whole(USUAL.dc, 1, 99),
  needed: whole(USUAL.needed, 1, 99),
  tellsResults: flag(true),
});

const hasGone = ({ rolls }: ActiveSceneCheck, { uuid }: ActorState, round: number) =>
  rolls.some((roll) => roll.actor === uuid && roll.round === round);

/** A round ends when all who can act have gone, or when the DM says so. */
function roundOf(sceneCheck: ActiveSceneCheck): number {
  const round = Math.max(sceneCheck.scene.round, ...sceneCheck.rolls.map((roll) => roll.round));
  const able = helpersOf(sceneCheck);
  return round + Number(able.length > 0 && able.every((actor) => hasGone(sceneCheck, actor, round)));
}

function tally({ draft, scene, rolls }: ActiveSceneCheck, limit: number): Text[] {
  const [value, count] = [rolls.filter(isSuccess).length, rolls.filter(isFailure).length];
  if (!draft.sender.dm && !scene.tellsResults) return [];
  return [
    text(draft.sender.dm ? "scene.failures" : "scene.tally", { value, count, limit }),
    ...(count < limit ? [] : [text(count > limit ? "scene.worse" : "scene.lost", { count: count - limit })]),
  ];
}

function standing(sceneCheck: ActiveSceneCheck, limit: number): Standing {
  const { draft, scene, rolls } = sceneCheck;
  const value = rolls.filter(isSuccess).length;
  const { needed } = scene;
  const label = text("scene.progress", { value, needed });
  const round = outcomeOf(sceneCheck) ? [] : [text("scene.round", { round: roundOf(sceneCheck) })];
  return {
    dc: scene.dc + scene.dcShift,
    meter: draft.sender.dm ? { value, max: needed, label } : undefined,
    notes: [...round, ...tally(sceneCheck, limit)],
  };
}

const nextRound = onScene({}, (sceneCheck) =>
  storeScene(sceneCheck.draft, { ...sceneCheck.scene, round: roundOf(sceneCheck) + 1 }),
);

function kind(options: Options): RuleKind {
  const { failures, noRepeat } = options;
  return {
    name: "GRIT.scene.challenge",
    icon: "people-group",
    dm: true,
    roles: [],
    form: () => [
      field("name", "text", { wide: true }),
      ...(["dc", "needed"] as const).map((name) => field(name, "number", { value: USUAL[name], min: 1, max: 99 })),
      field("tellsResults", "switch", { value: true }),
    ],
    plan({ scene }, args) {
      const { name, ...terms } = parseInput(Terms, args);
      Object.assign(scene, terms, { name: name || scene.name });
    },
    begin(sceneCheck) {
      for (const actor of sceneCheck.draft.party().filter(isAble)) seat(sceneCheck, actor);
    },
    mayHelp: () => true,
    picks(sceneCheck, actor) {
      const round = roundOf(sceneCheck);
      const used = sceneCheck.rolls
        .filter((roll) => roll.round === round - 1 && (noRepeat === "anyone" || roll.actor === actor.uuid))
        .map(({ pick }) => pick);
      return hasGone(sceneCheck, actor, round) ? [] : rollChoices(ANY_ROLL.filter((id) => !used.includes(id)));
    },
    way: (sceneCheck, actor, pick) => ({
      ...rollOf(actor, pick),
      dc: sceneCheck.scene.dc + sceneCheck.scene.dcShift,
      round: roundOf(sceneCheck),
    }),
    standing: (sceneCheck) => standing(sceneCheck, failures),
    buttons: (sceneCheck) => [sceneButton(sceneCheck, "scene-round", "round", { dm: true })],
    settle({ scene, rolls }, roll) {
      if (rolls.filter(isSuccess).length < scene.needed) return;
      roll.ends = rolls.filter(isFailure).length < failures ? "success" : "failure";
    },
  };
}

/**
 * The party meets one obstacle with any rolls it can justify. Failing does not end it, and only makes the end worse.
 */
export const skillChallenges: SceneRule<Options> = {
  id: "skill-challenges",
  needs: ["scene-checks"],
  options: { failures: 3, noRepeat: "own" },
  limits: { failures: { min: 1, max: 10 }, noRepeat: ["own", "anyone"] },
  commands: () => ({ "scene-round": { dm: true, run: nextRound } }),
  kind: kind,
};

registerRule(skillChallenges, { topic: "scenes", books: ["fiberverse"], position: 60 });
