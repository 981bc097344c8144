import { prepare } from "../../core/cards/prepare.ts";
import type { AskedRoll } from "../../core/commands/draft.ts";
import { idFrom } from "../../core/base/ids.ts";
import { text } from "../../core/base/text.ts";
import { knownName } from "../base/known-name.ts";
import { rules } from "../world/settings.ts";
import { actorState, findActor } from "../world/state.ts";
import type { Facts } from "./facts.ts";
import { ownerIds, type Envelope } from "./post.ts";

/** The id that the card of an asked roll has, whoever makes it and however, so that it is made only once. */
export const answerId = (ask: string) => idFrom(`${ask}.answer`);

/** The card that puts a roll to a creature's player. One for a monster is the DM's alone. */
export function requestFor({
  id,
  actor: uuid,
  roll: request,
}: AskedRoll): { facts: Facts<"request">; envelope: Envelope } | undefined {
  const actor = findActor(uuid);
  if (!actor) return undefined;
  const { title } = prepare(actorState(actor), request, rules());
  const rows = [{ uuid, label: text("title.item", { name: knownName(actor) }), roll: request, answer: answerId(id) }];
  return { facts: { title, rows }, envelope: { whisper: actor.type === "npc" ? ownerIds([uuid]) : [] } };
}
