import * as v from "valibot";
import {
  parseInput,
  Refusal,
  text,
  withoutRow,
  type ActorState,
  type Draft,
  type RuleCommand,
} from "../../core/index.ts";
import { checkOwner, isAble, outcomeOf, refuseFor, seat, storeScene, titleOf, windUp } from "./active-check.ts";
import type { ActiveSceneCheck } from "./kind.ts";
import { findSceneCheck } from "./lookup.ts";
import { halts, owedSave, requestOf, turnOf } from "./turns.ts";

const Name = v.optional(v.string());
const Flag = v.optional(v.boolean());

/** A command on the scene check that `scene` names, or else on the newest. `who` stands in for the command's actor. */
export function onScene<Entries extends v.ObjectEntries>(
  entries: Entries,
  run: (sceneCheck: ActiveSceneCheck, uuid: string, args: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => void,
): RuleCommand["run"] {
  return (draft, actor, args) => {
    const { scene, who } = parseInput(v.object({ scene: Name, who: Name }), args);
    const sceneCheck = findSceneCheck(draft, scene);
    draft.title = titleOf(sceneCheck);
    run(sceneCheck, who ?? actor ?? "", parseInput(v.object(entries), args));
  };
}

function ownActor(draft: Draft, uuid: string): ActorState {
  const actor = draft.actor(uuid);
  checkOwner(draft, actor);
  return actor;
}

export const agree = onScene({}, (sceneCheck) => {
  const { draft, kind, scene } = sceneCheck;
  ownActor(draft, scene.target);
  if (scene.agreed) return;
  storeScene(draft, { ...scene, agreed: true });
  draft.announce(titleOf(sceneCheck));
  draft.say(text("scene.agreed", { name: scene.targetName }));
  kind.begin?.(sceneCheck);
});

export function mayJoin(sceneCheck: ActiveSceneCheck, actor: ActorState): boolean {
  const { kind, scene, seats } = sceneCheck;
  const free = actor.uuid !== scene.target && !seats.some((taken) => taken.actor === actor.uuid);
  return free && isAble(actor) && kind.mayHelp(actor, sceneCheck);
}

export const join = onScene({}, (sceneCheck, uuid) => {
  const actor = ownActor(sceneCheck.draft, uuid);
  if (!mayJoin(sceneCheck, actor)) throw new Refusal("scene.noHelp", { name: actor.name });
  seat(sceneCheck, actor);
});

export const leave = onScene({}, ({ draft, scene, seats }, uuid) => {
  const own = seats.find(({ actor }) => actor === uuid);
  if (!own || uuid === scene.lead) throw new Refusal("scene.noHelper");
  checkOwner(draft, { uuid, name: own.name });
  draft.world.house.sceneSeats = withoutRow(draft.world.house.sceneSeats, own.id);
  draft.say(text("scene.leaves", { name: own.name }));
});

function choose(sceneCheck: ActiveSceneCheck, actor: ActorState, pick: string): void {
  const known = turnOf(sceneCheck, actor).picks.map(({ id }) => id);
  if (!known.length) refuseFor([...halts(sceneCheck), text("refusal.scene.noTurn", { name: actor.name })]);
  if (!known.includes(pick)) throw new Refusal("scene.pick", { pick, known: known.join(", ") });
  seat(sceneCheck, actor, pick);
}

export const setPick = onScene({ pick: v.string() }, (sceneCheck, uuid, { pick }) =>
  choose(sceneCheck, ownActor(sceneCheck.draft, uuid), pick),
);

/** What the tracker's Roll button does, for macros. */
export const roll = onScene({ pick: Name }, (before, uuid, args) => {
  const { draft, scene } = before;
  const actor = ownActor(draft, uuid);
  if (args.pick !== undefined) choose(before, actor, args.pick);
  const sceneCheck = findSceneCheck(draft, scene.id);
  const { way, pick } = turnOf(sceneCheck, actor);
  if (way) draft.ask(actor, requestOf(sceneCheck, pick, way));
  else refuseFor([...halts(sceneCheck), text("refusal.scene.noTurn", { name: actor.name })]);
});

const Shift = v.optional(v.pipe(v.number(), v.integer(), v.minValue(-50), v.maxValue(50)));
export const adjust = onScene(
  { secret: Flag, favored: Flag, aside: Flag, dcShift: Shift },
  ({ draft, scene }, _uuid, set) => {
    const { secret = scene.secret, favored = scene.favored, aside = scene.aside, dcShift = scene.dcShift } = set;
    storeScene(draft, { ...scene, secret, favored, aside, dcShift });
  },
);

/** Removes the undecided rolls. One whose card has been deleted would otherwise hold the scene check up for good. */
export const strike = onScene({}, ({ draft, rolls }) => {
  const { house } = draft.world;
  house.sceneRolls = house.sceneRolls.filter((one) => one.result !== "open" || !rolls.includes(one));
});

export function mayClose({ draft: { sender }, scene }: ActiveSceneCheck): boolean {
  return sender.dm || [scene.lead, scene.target].some((uuid) => uuid && sender.owns(uuid));
}

/** `how` names the ending of a scene check that has not run its course. */
function close(sceneCheck: ActiveSceneCheck, how: "givenUp" | "interrupted"): void {
  const { draft, scene, rolls } = sceneCheck;
  const { house } = draft.world;
  const outcome = outcomeOf(sceneCheck);
  if (!mayClose(sceneCheck)) throw new Refusal("dmOnly");
  // A player cannot walk away from what a failure has cost.
  if (!draft.sender.dm && (owedSave(sceneCheck) ?? rolls.some(({ result }) => result === "open")) && !outcome)
    throw new Refusal("scene.unsettled");
  house.sceneChecks = withoutRow(house.sceneChecks, scene.id);
  // This also clears what is left of a scene check whose start was undone.
  const lives = (row: { scene: string }) => house.sceneChecks.some(({ id }) => id === row.scene);
  house.sceneSeats = house.sceneSeats.filter(lives);
  house.sceneRolls = house.sceneRolls.filter(lives);
  // Everyone has seen the end on the last roll's card. The DM still gets the Undo.
  draft.announce(titleOf(sceneCheck)).only = outcome && [];
  draft.say(text(`scene.ends.${outcome ?? how}`, { name: scene.name }));
  if (!outcome) windUp(sceneCheck, how === "givenUp" && rolls.length > 0);
}

export const giveUp = onScene({}, (sceneCheck) => close(sceneCheck, "givenUp"));

export const interrupt = onScene({}, (sceneCheck) => close(sceneCheck, "interrupted"));
