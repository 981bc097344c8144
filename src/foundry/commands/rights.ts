import type { Card } from "../../core/cards/card.ts";
import { Refusal } from "../../core/text.ts";
import { applyMode } from "../settings.ts";
import { findDocument, owns } from "../state.ts";

export function checkOwner(sender: User.Implementation, uuid: string): void {
  const document = findDocument(uuid);
  if (!document) throw new Refusal("gone");
  if (!owns(sender, uuid)) throw new Refusal("notYours", { name: document.name });
}

export function mayApply(user: User.Implementation, card: Card, target: string): boolean {
  return owns(user, target) || (applyMode() !== "dm" && owns(user, card.actor.uuid));
}
