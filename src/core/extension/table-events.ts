import type { Text } from "../base/text.ts";
import type { RollRequest } from "../cards/request.ts";
import type { Draft } from "../commands/draft.ts";
import type { RestKind, RestOrder } from "../health/rest.ts";
import type { ActorState } from "../model/state.ts";
import type { FeatTerms } from "./character-events.ts";
import type { CommandCall } from "./panel.ts";

/** Those whom a request does not reach for now. The DM can still ask them, which adds `choice` to their roll. */
export interface HeldBack {
  actors: ActorState[];
  label: Text;
  release: Text;
  choice?: string;
}

/** What happens to the whole table. A `draft` may be changed, and a `game` only read. */
export interface TableEvents {
  /** The creature has rolled a natural 20 on initiative. No other face is worth a command's round trips. */
  initiative: { readonly draft: Draft; readonly actor: ActorState; readonly face: number };
  turnStart: { readonly draft: Draft; readonly actor: ActorState };
  combatEnd: { readonly draft: Draft; readonly actor: ActorState };
  /** A rule that runs the rest itself sets `replaced`. */
  restOrdered: { readonly draft: Draft; readonly order: RestOrder; replaced: boolean };
  /** `companions` are the uuids of other creatures that rest when these characters do. */
  restStart: { readonly draft: Draft; readonly characters: ActorState[]; companions: string[] };
  /** One creature has had its rest. A long rest that was broken off counts as a short one here. */
  rested: { readonly draft: Draft; readonly actor: ActorState; readonly kind: RestKind };
  /** The characters with these uuids have finished a rest together. */
  restEnd: { readonly draft: Draft; readonly characters: string[]; readonly kind: RestKind };
  /** The world clock has moved by this much, for any reason. The DM's client sends the `commands`. */
  clock: { readonly game: Draft; readonly seconds: number; commands: CommandCall[] };
  /** A rule has just moved the clock on by days in which the party ate and slept as usual. */
  downtime: { readonly draft: Draft; readonly seconds: number };
  /** The DM asks these creatures for a roll. */
  request: { readonly game: Draft; readonly request: RollRequest; readonly actors: ActorState[]; heldBack?: HeldBack };
  /** The game's fixed values are settled, once for each choice of rules. */
  constants: Constants;
}

/** Values of the game that a rule may set. */
export interface Constants {
  feats: FeatTerms;
  /** Set if a part of the damage can be marked pure. `unstoppable` damage gets past immunity too. */
  pureDamage?: { unstoppable: boolean };
  /** The choices that the DM can put on a request. Their words are under `GRIT.option`. */
  requestOptions: string[];
  /** The command that a player's Interrupt button and key send. */
  interruptCommand?: string;
}
