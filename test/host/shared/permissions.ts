import { asData, type Data } from "./data.ts";
import type { Action } from "./protocol.ts";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export interface Writer {
  id: string;
  role: number;
}

/** A document's source data with its ancestors. */
export interface Located {
  type: string;
  data: Data;
  parent: Located | null;
}

/** `delta` is that of an unlinked token which asks. */
export type FindActor = (id: unknown, delta?: unknown) => Data | undefined;

export function ownershipLevel(user: Writer, { type, data, parent }: Located, findActor: FindActor): number {
  if (user.role >= ROLES.ASSISTANT) return LEVELS.OWNER;
  if (type === "ChatMessage" || type === "MeasuredTemplate")
    return data.author === user.id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "Macro" && data.author === user.id) return LEVELS.OWNER;
  if (type === "User") return data._id === user.id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "Token" || type === "Combatant") {
    const actor = findActor(data.actorId, data.actorLink ? undefined : data.delta) ?? {};
    return ownershipLevel(user, { type: "Actor", data: actor, parent: null }, findActor);
  }
  if (parent && type !== "Region" && type !== "JournalEntryPage") return ownershipLevel(user, parent, findActor);
  const ownership = asData(data.ownership);
  const level = Number(ownership[user.id] ?? ownership.default ?? (parent ? LEVELS.INHERIT : LEVELS.NONE));
  return parent && level === LEVELS.INHERIT ? ownershipLevel(user, parent, findActor) : level;
}

/** The only top-level keys that a player may change, on documents where not all are open to an owner. */
const PLAYER_KEYS: Record<string, string[]> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "system"],
  User: ["flags", "hotbar", "character", "color", "avatar", "pronouns"],
};

export function mayWrite(user: Writer, action: Action, target: Located, changes: Data, findActor: FindActor): boolean {
  if (user.role >= ROLES.ASSISTANT) return true;
  const owns = ownershipLevel(user, target, findActor) >= LEVELS.OWNER;
  // Foundry lets a player open a door that is not locked. The host leaves even that to a GM.
  if (target.type === "Wall") return false;
  if (target.type === "Setting") return target.data.user === user.id;
  if (action === "update") {
    const keys = Object.keys(changes)
      .map((key) => key.replace(/^[-=]=/, ""))
      .filter((key) => key !== "_id");
    if (keys.includes("ownership") || keys.includes("author")) return false;
    const allowed = PLAYER_KEYS[target.type];
    return (owns || target.type === "Combat") && (!allowed || keys.every((key) => allowed.includes(key)));
  }
  if (target.type === "Token") return false;
  if (target.parent || target.type === "ChatMessage") return owns;
  if (target.type === "Macro") return action === "create" ? target.data.author === user.id : owns;
  return target.type === "Item" && action === "delete" && owns;
}
