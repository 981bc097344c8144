import {
  activeEffects,
  conditionsOf,
  isWalled,
  pieceOf,
  Refusal,
  registerRule,
  type ActorState,
  type Aim,
  type Board,
  type Rule,
} from "../../core/index.ts";

/** One who is neither seen nor heard, and is beyond any other sense, is not there for the character. */
function senses(actor: ActorState, { actor: other, token, distance = 0 }: Aim, board: Board | undefined): boolean {
  if (token?.hidden) return false;
  const [own, theirs] = [pieceOf(board, actor.uuid), pieceOf(board, other.uuid)];
  const open = (sense: "sight" | "sound") => !(board && own && theirs && isWalled(board, own, theirs, sense));
  const { blindsight, tremorsense, truesight } = actor.system.attributes.senses;
  const within = (range: number) => range > 0 && distance <= range;
  if (within(tremorsense) || (within(blindsight) && open("sight"))) return true;
  if (activeEffects(other).some(([, { name }]) => name === "GRIT.effect.hidden")) return false;
  const lacks = conditionsOf(actor);
  const seen = open("sight") && !lacks.has("blinded") && (within(truesight) || !conditionsOf(other).has("invisible"));
  return seen || (open("sound") && !lacks.has("deafened"));
}

/**
 * A player cannot aim at what the character cannot sense, unless the DM makes the roll for them. An area needs no aim.
 */
export const characterKnowledge: Rule = {
  id: "character-knowledge",
  options: {},
  on: {
    card({ card, roll: { actor, usage }, situation: { game, aims = [] } }) {
      if (!game || game.sender.dm || !usage || usage.action.area.shape) return;
      const aimed = card.targets.length || card.children ? aims.filter((aim) => aim.actor.uuid !== actor.uuid) : [];
      const board = aimed.length ? game.reader.board(actor.uuid) : undefined;
      if (!aimed.every((aim) => senses(actor, aim, board))) throw new Refusal("unsensed", { name: actor.name });
    },
  },
};

registerRule(characterKnowledge, { topic: "position", books: ["tribute"], position: 31 });
