import * as v from "valibot";
import {
  ableToRest,
  canRest,
  maxHitPoints,
  nextHitDie,
  Refusal,
  restTogether,
  text,
  withArgs,
  withRow,
  type ActorState,
  type Button,
  type Draft,
  type Line,
  type Panel,
} from "../../core/index.ts";
import { DECLARED, longRest } from "./long-rest.ts";
import { HALVES } from "./three-rests-state.ts";

export const isCalled = (draft: Draft, uuid: string) => draft.world.house.restRoster.some(({ id }) => id === uuid);

/** A player runs a rest that only their own characters take. */
function mayRun({ sender, world }: Draft): boolean {
  return sender.dm || world.house.restRoster.every(({ id }) => sender.owns(id));
}

/** Puts these characters on the roster of a long rest, which everyone then sees. */
export function callRest(draft: Draft, party: ActorState[]): void {
  const { house } = draft.world;
  if (house.restHalfway) throw new Refusal("restUnderWay");
  ableToRest(party, "long");
  for (const { uuid, name } of party) house.restRoster = withRow(house.restRoster, { id: uuid, name });
  draft.say(text("resting.called"));
}

/** One who takes some other rest has left the called one. */
export function leaveRest(draft: Draft, uuids: readonly string[]): void {
  const { house } = draft.world;
  house.restRoster = house.restRoster.filter(({ id }) => !uuids.includes(id));
  house.restHalfway &&= house.restRoster.length > 0;
}

function rosterOf(draft: Draft): string[] {
  if (!draft.world.house.restRoster.length) throw new Refusal("noRestCalled");
  if (!mayRun(draft)) throw new Refusal("dmOnly");
  return draft.world.house.restRoster.map(({ id }) => id);
}

export function goOn(draft: Draft, hours: number, finish: boolean): void {
  const { house } = draft.world;
  const roster = rosterOf(draft);
  if (house.restHalfway && !finish) throw new Refusal("restUnderWay");
  const party = roster.flatMap((uuid) => draft.findActor(uuid) ?? []);
  for (const { id, name } of house.restRoster) if (!draft.findActor(id)) draft.say(text("resting.lost", { name }));
  restTogether(draft, party, longRest(draft, hours, DECLARED.slice(Number(house.restHalfway), finish ? 2 : 1)));
  house.restHalfway = true;
  const done = (uuid: string) => finish || !party.some((actor) => actor.uuid === uuid && canRest(actor, "long"));
  leaveRest(draft, roster.filter(done));
}

const Half = v.optional(v.picklist(HALVES));

export const declare = withArgs({ firstHalf: Half, secondHalf: Half }, (draft, uuid: string | undefined, declared) => {
  const { house } = draft.actor(uuid).system;
  for (const half of DECLARED) house[half] = declared[half] ?? house[half];
  draft.title = text("resting.declared");
});

export function stop(draft: Draft): void {
  const roster = rosterOf(draft);
  if (draft.world.house.restHalfway) {
    draft.announce(text("resting.brokenOff"));
    draft.say(text("resting.halfKept"));
  }
  leaveRest(draft, roster);
}

/** The controls with which a creature's owner says what the halves that are still to come give back. */
export function declaration(game: Draft, { uuid, system }: ActorState): NonNullable<Line["edit"]> {
  const over = game.world.house.restHalfway && isCalled(game, uuid);
  return {
    command: "rest-declare",
    actor: uuid,
    fields: DECLARED.slice(Number(over)).map((name) => ({
      name,
      label: text(`resting.${name}`),
      kind: "choice",
      value: system.house[name],
      choices: HALVES.map((id) => ({ id, label: text(`resting.half.${id}`) })),
    })),
  };
}

function lineOf(game: Draft, { id, name }: { id: string; name: string }): Line {
  const actor = game.findActor(id);
  if (!actor || !canRest(actor, "long"))
    return { id, label: name, tags: [{ label: text(actor ? "resting.unable" : "resting.gone"), look: "failure" }] };
  const { restHalfway } = game.world.house;
  if (!game.sender.owns(id)) {
    const halves = DECLARED.slice(Number(restHalfway)).map((half) => actor.system.house[half]);
    return { id, label: name, tags: halves.map((half) => ({ label: text(`resting.half.${half}`) })) };
  }
  const mends = restHalfway && nextHitDie(actor) && actor.system.attributes.hp.value < maxHitPoints(actor).total;
  const buttons: Button[] = [
    ...(mends ? [{ label: text("resting.spend"), actor: id, roll: { kind: "hitDie" as const } }] : []),
    { label: text("resting.leave", { name }), icon: "xmark", look: "tool", command: "rest-leave", actor: id },
  ];
  return { id, label: name, edit: declaration(game, actor), buttons };
}

/** With `only`, the roster shows that one creature. */
export function restPanels(game: Draft, only?: string): Panel[] {
  const { restRoster, restHalfway } = game.world.house;
  const buttons: Button[] = [
    { label: text("resting.finish"), look: "main", command: "rest-finish" },
    ...(restHalfway ? [] : [{ label: text("resting.passHalf"), command: "rest-half" }]),
    { label: text(restHalfway ? "resting.breakOff" : "resting.cancel"), command: "rest-stop" },
  ];
  return [
    {
      id: "long-rest",
      label: text(restHalfway ? "resting.firstOver" : "rest.long"),
      lines: restRoster.filter(({ id }) => id === (only ?? id)).map((row) => lineOf(game, row)),
      notes: mayRun(game) ? [] : [text("resting.declare")],
      buttons: mayRun(game) ? buttons.map((button) => ({ ...button, actor: "" })) : [],
    },
  ];
}
