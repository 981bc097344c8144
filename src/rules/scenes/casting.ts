import {
  identifierOf,
  isReady,
  slotLevel,
  slotsFor,
  text,
  type ActorState,
  type ItemOf,
  type SlotKey,
  type Use,
} from "../../core/index.ts";
import type { Choice } from "./kind.ts";

export function readySpell(actor: ActorState | undefined, identifier: string): ItemOf<"spell"> | undefined {
  return actor?.items
    .filter((item) => item.type === "spell")
    .find((item) => identifierOf(item) === identifier && isReady(item));
}

export function slotChoices(actor: ActorState, least: number): (Choice & { id: SlotKey })[] {
  return slotsFor(actor, least).map(({ key, level }) => ({
    id: key,
    label: text(key === "pact" ? "dialog.pactSlot" : "dialog.slotLevel", {
      level,
      count: actor.system.spells[key].value,
    }),
  }));
}

export function castingOf(actor: ActorState, spell: ItemOf<"spell">, key?: SlotKey): Use {
  return { kind: "use", item: spell.id, slot: key && (key === "pact" ? key : slotLevel(actor, key)) };
}
