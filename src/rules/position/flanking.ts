import * as v from "valibot";
import {
  areOpposite,
  canAct,
  distanceBetween,
  family,
  hasOption,
  pieceOf,
  registerRule,
  text,
  withArgs,
  words,
  type ActorState,
  type Board,
  type Card,
  type Draft,
  type Piece,
  type Rule,
  type Values,
} from "../../core/index.ts";

const HOUSE = {
  actor: {
    /** Whom the DM has turned the creature to face, and the card of its last melee attack before that. */
    faces: words(),
    facesAfter: words(),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const id = "flanking";

/** The attacks of this fight, oldest first. Outside one, those made outside any. */
function attacks({ reader, now }: Draft): Card[] {
  const cards = reader.cards().filter((card) => !card.void && card.moment?.combat === now.turn?.combat);
  return cards.flatMap(family).filter(({ test }) => test?.kind === "attack");
}

function lastBlow(game: Draft, uuid: string): Card | undefined {
  return attacks(game).findLast(({ actor, melee, targets }) => actor.uuid === uuid && melee && targets.length);
}

/**
 * Whom a creature faces: the last one that it attacked in melee, or else the first to attack it. If the DM has turned
 * it, that holds until its next melee attack.
 */
function facedBy(game: Draft, { uuid, system: { house } }: ActorState): string | undefined {
  const blow = lastBlow(game, uuid);
  if (house.faces && house.facesAfter === (blow?.id ?? "")) return house.faces;
  return (
    blow?.targets[0]?.uuid ?? attacks(game).find(({ targets }) => targets.some((one) => one.uuid === uuid))?.actor.uuid
  );
}

/** The able enemies next to a creature. */
function around(game: Draft, board: Board, target: Piece): Piece[] {
  return board.pieces.filter((piece) => {
    const opposed = piece.side !== "neutral" && (piece.side === "hostile") !== (target.side === "hostile");
    const state = opposed && !piece.hidden && distanceBetween(piece, target) <= 5 && game.reader.actor(piece.actor);
    return state && canAct(state);
  });
}

function flanks(game: Draft, board: Board, attacker: string, target: ActorState): boolean {
  const [own, theirs] = [pieceOf(board, attacker), pieceOf(board, target.uuid)];
  if (!own || !theirs) return false;
  const paired = around(game, board, theirs).some((ally) => ally !== own && areOpposite(own, ally, theirs));
  // One who has not been attacked turns to the first who does so.
  return paired && (facedBy(game, target) ?? attacker) !== attacker;
}

/** Melee attackers on opposite sides get a bonus, but for the one whom the target faces. */
export const flanking: Rule<{ bonus: number }> = {
  id,
  options: { bonus: 2 },
  limits: { bonus: { min: 1, max: 10 } },
  useOptions({ actor, tags }, { game }) {
    const byHand = tags.includes("melee") && !game.reader.board(actor.uuid)?.squares;
    return byHand ? [{ id, label: text("option.flanking.label", this.options) }] : [];
  },
  on: {
    card({ card, roll: { actor, choices, tags }, situation: { game, aims = [] } }) {
      const board = tags.includes("melee") ? game?.reader.board(actor.uuid) : undefined;
      for (const { test, targets, melee } of family(card)) {
        const target = aims.find((aim) => aim.actor.uuid === targets[0]?.uuid)?.actor;
        const flanked =
          game && board?.squares ? target && flanks(game, board, actor.uuid, target) : hasOption(choices, id);
        if (melee && flanked) test?.modifiers.push({ source: id, value: this.options.bonus });
      }
    },
  },
  commands: () => ({
    face: {
      dm: true,
      run: withArgs({ whom: v.string() }, (draft, uuid, { whom }) => {
        const { system } = draft.actor(uuid);
        Object.assign(system.house, {
          faces: draft.actor(whom).uuid,
          facesAfter: lastBlow(draft, uuid ?? "")?.id ?? "",
        });
        draft.title = text("flanking.faces");
      }),
    },
  }),
  panels: () => ({
    play({ actor, game }) {
      const board = actor && game.sender.dm ? game.reader.board(actor.uuid) : undefined;
      const own = actor && board?.squares ? pieceOf(board, actor.uuid) : undefined;
      const foes = board && own ? around(game, board, own) : [];
      if (!actor || !own || !foes.some((one) => foes.some((other) => one !== other && areOpposite(one, other, own))))
        return [];
      const faced = facedBy(game, actor);
      const buttons = foes.map(({ name, actor: whom }) => ({
        label: name,
        look: whom === faced ? ("chosen" as const) : undefined,
        command: "face",
        args: { whom },
      }));
      return [{ id, label: "", lines: [{ id, label: text("flanking.faces"), buttons }] }];
    },
  }),
};

registerRule(flanking, { topic: "position", books: ["fiberverse"], position: 30, house: HOUSE });
