import { MOVEMENTS } from "../model/config.ts";
import { speedOf } from "../stats/derive.ts";
import type { Draft } from "../commands/draft.ts";
import { economyOf, type Economy } from "./economy.ts";
import type { ActorState } from "../model/state.ts";
import { Refusal } from "../base/text.ts";

export interface Fighter {
  /** The combatant's id and uuid, and its actor's uuid. */
  id: string;
  uuid: string;
  actor: string;
  name: string;
  player: boolean;
  hidden: boolean;
  hostile: boolean;
  defeated: boolean;
  initiative: number | null;
}

/** A turn that is taken after another combatant's, or together with it, in one round. */
export interface Hold {
  id: string;
  round: number;
  after: string;
  joint: boolean;
}

/** The combat that is running or about to. `round` is 0 until it starts, and `order` is that of initiative. */
export interface Fight {
  id: string;
  uuid: string;
  round: number;
  index: number;
  order: Fighter[];
  /** Those of this round. */
  holds: Hold[];
}

/** The places in the order of initiative, as this round takes them. One who shares another's turn has none. */
export function roundOrder({ order, holds }: Fight): number[] {
  const from = (index: number): number[] => [
    index,
    ...holds
      .filter(({ after, joint }) => !joint && after === order[index]?.id)
      .flatMap(({ id }) => from(order.findIndex((fighter) => fighter.id === id))),
  ];
  return order.flatMap(({ id }, index) => (holds.some((hold) => hold.id === id) ? [] : from(index)));
}

/** The place in the order that a turn counts as. A held turn counts as that of the combatant that it waited for. */
export function momentPlace(fight: Fight, index: number): number {
  const { order, holds } = fight;
  const after = holds.find(({ id }) => id === order[index]?.id)?.after;
  const place = order.findIndex(({ id }) => id === after);
  return place < 0 ? index : momentPlace(fight, place);
}

/** Those who share the turn of the combatant at this place. */
export function sharing({ order, holds }: Fight, index: number): Fighter[] {
  return order.filter(({ id }) =>
    holds.some((hold) => hold.joint && hold.id === id && hold.after === order[index]?.id),
  );
}

/** A creature's part in the running combat. `moved` is unknown without a token, and `left` is in feet. */
export interface Stance {
  own: boolean;
  spent: Economy;
  moved?: number;
  speed: number;
  left: number;
}

export function stanceOf(game: Draft, actor: ActorState): Stance | undefined {
  const turn = game.reader.turn(actor.uuid);
  const place = game.reader.fight(actor.uuid)?.order.findIndex((fighter) => fighter.actor === actor.uuid) ?? -1;
  if (!turn || place < 0) return undefined;
  const spent = economyOf(actor, place, turn);
  const own = turn.actor === actor.uuid || (turn.with?.includes(actor.uuid) ?? false);
  const moved = own ? game.reader.moved(actor.uuid) : undefined;
  const speed = Math.max(...MOVEMENTS.map((kind) => speedOf(actor, kind, game.rules).total));
  return { own, spent, moved, speed, left: Math.max(speed * (1 + spent.dashes) - (moved ?? 0) - spent.feet, 0) };
}

export function hasMoved({ moved = 0, spent }: Stance): boolean {
  return moved + spent.feet > 0;
}

/** Outside a combat, movement is not counted. */
export function checkMovement(stance: Stance | undefined, { name }: ActorState, feet: number): void {
  if (stance && !stance.own) throw new Refusal("notYourTurn", { name });
  if (stance && stance.left < feet) throw new Refusal("tooLittleMovement", { name, feet, left: stance.left });
}
