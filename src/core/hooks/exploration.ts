import type { RollRequest } from "../cards/request.ts";
import type { Draft } from "../commands/draft.ts";
import type { ActorState } from "../model/state.ts";
import type { Button } from "../extension/panel.ts";
import type { Text } from "../base/text.ts";

/** A door of the active scene. A secret one is never listed. */
export interface Door {
  uuid: string;
  /** From the token that was asked about, if any. */
  feet?: number;
}

/** How a draft reads the scene that the party is in. */
export interface SceneReader {
  /** Nearest first, as seen from this actor's token. */
  doors(actor?: string): Door[];
  /** The creatures in this actor's scene that are not on its side. A neutral one counts, as a guard dog is no friend. */
  foes(actor: string): { uuid: string; name: string; feet: number }[];
}

/** A card or a note, as far as the chat shows it to the DM. */
export interface ChatSummary {
  title: Text;
  actor?: string;
  targets: string[];
  /** Rules mark a card here, to know it again. */
  choices: string[];
  /** The total of its d20 roll, once that stands. */
  total?: number;
}

/** A question for the DM under the time pool. It goes once answered or waved away, and a newer one takes its id. */
export interface Prompt {
  id: string;
  label: Text;
  buttons: Button[];
  /** It also raises a notification as it comes, or stops the game. */
  urgency?: "notify" | "pause";
}

/** Those whom a request does not reach for now. The DM can still ask them, which adds `choice` to their roll. */
export interface HeldBack {
  actors: ActorState[];
  label: Text;
  release: Text;
  choice?: string;
}

/** What a rule can do about the DM's running of a scene. `game` is only for reading. */
export interface ExplorationHooks {
  prompts?(posted: ChatSummary, game: Draft): Prompt[];
  /** The ids of the rules' marks that the DM can put on a request. Their words are under `GRIT.option`. */
  askOptions?(): string[];
  holdBack?(request: RollRequest, actors: ActorState[], game: Draft): HeldBack | undefined;
  /** The command that a player's Interrupt button and key send. */
  interruption?(): string;
  /** Something has ended this condition, or a disease, on the creature. Returns what came of it. */
  onCure?(actor: ActorState, condition: string): Text[];
}
