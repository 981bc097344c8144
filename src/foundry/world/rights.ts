import type { Card } from "../../core/cards/card.ts";
import type { CardButton } from "../../core/cards/buttons.ts";
import { family } from "../../core/cards/children.ts";
import { Refusal } from "../../core/base/text.ts";
import { applyMode } from "./settings.ts";
import { findDocument, owns } from "./state.ts";
import { knownName } from "../base/known-name.ts";

export function checkOwner(sender: User.Implementation, uuid: string): void {
  const document = findDocument(uuid);
  if (!document) throw new Refusal("gone");
  if (!owns(sender, uuid))
    throw new Refusal("notYours", { name: document instanceof Actor ? knownName(document) : document.name });
}

export function mayApply(user: User.Implementation, card: Card, target: string): boolean {
  return owns(user, target) || (applyMode() !== "dm" && owns(user, card.actor.uuid));
}

/** A card with the user who posted it. */
export interface Authored {
  card: Card;
  author: User.Implementation | null | undefined;
}

/** A player takes back only a row that they applied themselves, and never one on a DM's card. */
export function mayUndoRow(user: User.Implementation, { card, author }: Authored, uuid: string): boolean {
  const isTheirs = ({ targets }: Card) => targets.some((one) => one.uuid === uuid && one.appliedBy === user.id);
  return user.isGM || (!author?.isGM && family(card).some(isTheirs));
}

/** The targets that a user's Apply or Undo would act on. */
export function rowsFor(user: User.Implementation, authored: Authored, id: string, uuids: string[]): string[] {
  return uuids.filter((uuid) =>
    id === "undo" ? mayUndoRow(user, authored, uuid) : mayApply(user, authored.card, uuid),
  );
}

/** Whether a player may take a whole roll back, or have one that was taken back stand again. */
export function mayVoid(user: User.Implementation, { card, author }: Authored, id: CardButton["id"]): boolean {
  if (user.isGM) return true;
  return id === "undo" ? author?.id === user.id : id !== "apply" || !card.void || card.voidedBy === user.id;
}
