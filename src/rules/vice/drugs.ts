import {
  idFrom,
  present,
  SECONDS,
  text,
  type ActorState,
  type Draft,
  type ItemState,
  type Panel,
  type StoredField,
  type View,
} from "../../core/index.ts";
import { marker } from "./indulgence.ts";
import { ABILITY_OR_NONE } from "./narcotics-state.ts";

/**
 * Returns the name of the effect that lasts while a dose works. A drug with no effect of its own gets one for an hour.
 */
export function takeHold(draft: Draft, actor: ActorState, { name, img, system }: ItemState): string {
  const [own] = system.actions.flatMap(({ effects }) => effects);
  if (!own) actor.effects[idFrom(`dose.${name}`)] = marker(actor, name, img, { time: present(draft) + SECONDS.hour });
  return own?.name || name;
}

export function abilityField(name: string): StoredField {
  const choices = ABILITY_OR_NONE.map((id) => ({ id, label: text(id === "none" ? "drug.none" : `ability.${id}`) }));
  return { path: `house.${name}`, label: name, choices };
}

/** A rule's fields on a drug. The base DC, which makes an item a drug, is shown once, by the first rule in force. */
export function drugPanels({ game, item }: View, id: "narcotics" | "addiction", fields: StoredField[]): Panel[] {
  const first = game.rules.find((rule) => rule.id === "narcotics" || rule.id === "addiction")?.id === id;
  const stored = [
    ...(first ? [{ path: "house.drugDC", label: "drugDC" }] : []),
    ...(item?.system.house.drugDC ? fields : []),
  ];
  return stored.length ? [{ id: `drug-${id}`, label: text(first ? "drug.title" : `rule.${id}.name`), stored }] : [];
}
