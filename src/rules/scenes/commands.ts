import * as v from "valibot";
import type { Draft } from "../../core/commands/draft.ts";
import { withoutRow } from "../../core/model/rows.ts";
import { parseInput } from "../../core/base/input.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { RuleCommand } from "../../core/extension/rule-commands.ts";
import { Refusal, text } from "../../core/base/text.ts";
import type { Sitting } from "./kind.ts";
import { findSitting } from "./lookup.ts";
import { checkOwner, isAble, outcomeOf, refuseFor, seat, storeScene, titleOf, windUp } from "./sitting.ts";
import { halts, owedSave, requestOf, turnOf } from "./turns.ts";

const Name = v.optional(v.string());
const Flag = v.optional(v.boolean());

/** A command on the scene that `scene` names, or else on the newest. `who` stands in for the command's own actor. */
export function onScene<Entries extends v.ObjectEntries>(
  entries: Entries,
  run: (sitting: Sitting, uuid: string, args: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => void,
): RuleCommand["run"] {
  return (draft, actor, args) => {
    const { scene, who } = parseInput(v.object({ scene: Name, who: Name }), args);
    const sitting = findSitting(draft, scene);
    draft.title = titleOf(sitting);
    run(sitting, who ?? actor ?? "", parseInput(v.object(entries), args));
  };
}

function ownActor(draft: Draft, uuid: string): ActorState {
  const actor = draft.actor(uuid);
  checkOwner(draft, actor);
  return actor;
}

export const agree = onScene({}, (sitting) => {
  const { draft, kind, scene } = sitting;
  ownActor(draft, scene.target);
  if (scene.agreed) return;
  storeScene(draft, { ...scene, agreed: true });
  draft.announce(titleOf(sitting));
  draft.say(text("scene.agreed", { name: scene.targetName }));
  kind.begin?.(sitting);
});

export function mayJoin(sitting: Sitting, actor: ActorState): boolean {
  const { kind, scene, seats } = sitting;
  const free = actor.uuid !== scene.target && !seats.some((taken) => taken.actor === actor.uuid);
  return free && isAble(actor) && kind.mayHelp(actor, sitting);
}

export const join = onScene({}, (sitting, uuid) => {
  const actor = ownActor(sitting.draft, uuid);
  if (!mayJoin(sitting, actor)) throw new Refusal("scene.noHelp", { name: actor.name });
  seat(sitting, actor);
});

export const leave = onScene({}, ({ draft, scene, seats }, uuid) => {
  const own = seats.find(({ actor }) => actor === uuid);
  if (!own || uuid === scene.lead) throw new Refusal("scene.noHelper");
  checkOwner(draft, { uuid, name: own.name });
  draft.world.house.sceneSeats = withoutRow(draft.world.house.sceneSeats, own.id);
  draft.say(text("scene.leaves", { name: own.name }));
});

function choose(sitting: Sitting, actor: ActorState, pick: string): void {
  const known = turnOf(sitting, actor).picks.map(({ id }) => id);
  if (!known.length) refuseFor([...halts(sitting), text("refusal.scene.noTurn", { name: actor.name })]);
  if (!known.includes(pick)) throw new Refusal("scene.pick", { pick, known: known.join(", ") });
  seat(sitting, actor, pick);
}

export const setPick = onScene({ pick: v.string() }, (sitting, uuid, { pick }) =>
  choose(sitting, ownActor(sitting.draft, uuid), pick),
);

/** What the tracker's Roll button does, for macros. */
export const roll = onScene({ pick: Name }, (before, uuid, args) => {
  const { draft, scene } = before;
  const actor = ownActor(draft, uuid);
  if (args.pick !== undefined) choose(before, actor, args.pick);
  const sitting = findSitting(draft, scene.id);
  const { way, pick } = turnOf(sitting, actor);
  if (way) draft.ask(actor, requestOf(sitting, pick, way));
  else refuseFor([...halts(sitting), text("refusal.scene.noTurn", { name: actor.name })]);
});

const Shift = v.optional(v.pipe(v.number(), v.integer(), v.minValue(-50), v.maxValue(50)));
export const adjust = onScene(
  { secret: Flag, favored: Flag, aside: Flag, dcShift: Shift },
  ({ draft, scene }, _uuid, set) => {
    const { secret = scene.secret, favored = scene.favored, aside = scene.aside, dcShift = scene.dcShift } = set;
    storeScene(draft, { ...scene, secret, favored, aside, dcShift });
  },
);

/** A roll whose card was deleted before its die stood would hold the scene up for good. */
export const strike = onScene({}, ({ draft, rolls }) => {
  const { house } = draft.world;
  house.sceneRolls = house.sceneRolls.filter((one) => one.result !== "open" || !rolls.includes(one));
});

export function mayClose({ draft: { sender }, scene }: Sitting): boolean {
  return sender.dm || [scene.lead, scene.target].some((uuid) => uuid && sender.owns(uuid));
}

/** `how` names the ending of a scene that has not run its course. */
function close(sitting: Sitting, how: "givenUp" | "interrupted"): void {
  const { draft, scene, rolls } = sitting;
  const { house } = draft.world;
  const outcome = outcomeOf(sitting);
  if (!mayClose(sitting)) throw new Refusal("dmOnly");
  // A player cannot walk away from what a failure has cost.
  if (!draft.sender.dm && (owedSave(sitting) ?? rolls.some(({ result }) => result === "open")) && !outcome)
    throw new Refusal("scene.unsettled");
  house.sceneChecks = withoutRow(house.sceneChecks, scene.id);
  // This also clears what is left of a scene whose start was undone.
  const lives = (row: { scene: string }) => house.sceneChecks.some(({ id }) => id === row.scene);
  house.sceneSeats = house.sceneSeats.filter(lives);
  house.sceneRolls = house.sceneRolls.filter(lives);
  // Everyone has seen the end on the last roll's card. The DM still gets the Undo.
  draft.announce(titleOf(sitting)).only = outcome && [];
  draft.say(text(`scene.ends.${outcome ?? how}`, { name: scene.name }));
  if (!outcome) windUp(sitting, how === "givenUp" && rolls.length > 0);
}

export const giveUp = onScene({}, (sitting) => close(sitting, "givenUp"));

export const interrupt = onScene({}, (sitting) => close(sitting, "interrupted"));
