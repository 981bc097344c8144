import type { Data } from "../shared/data.ts";
import type { Config } from "./config.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { CompendiumCollection } from "./documents/compendium-collection.ts";
import type { Document } from "./documents/document.ts";
import type { Item } from "./documents/item.ts";
import type { Macro } from "./documents/macro.ts";
import type { RollTable } from "./documents/roll-table.ts";
import type { User } from "./documents/user.ts";
import type { Scenes, Users, WorldCollection } from "./documents/world-collection.ts";
import type { Localization } from "./i18n.ts";
import type { ClientSettings } from "./settings.ts";
import { fail, namespace } from "./strict.ts";
import type { Board } from "./ui/board.ts";
import type { ChatLog } from "./ui/chat-log.ts";
import type { Notifications } from "./ui/notifications.ts";
import type { Sidebar } from "./ui/sidebar.ts";
import type { Collection } from "./utils/collection.ts";

interface Game {
  ready: boolean;
  paused: boolean;
  userId: string;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: WorldCollection<Combat>;
  macros: WorldCollection<Macro>;
  tables: WorldCollection<RollTable>;
  folders: WorldCollection;
  messages: WorldCollection<ChatMessage>;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  readonly combat: Combat | null;
  i18n: Localization;
  settings: ClientSettings;
  time: { worldTime: number };
}

interface Interface {
  notifications: Notifications;
  chat: ChatLog;
  sidebar: Sidebar;
}

const unset = (names: string): Data => Object.fromEntries(names.split(" ").map((name) => [name, undefined]));

/** These are filled in as the page boots. `dice3d` belongs to a module that a system may look for. */
export const game = namespace(
  "game",
  unset(
    "ready user users actors items scenes combats journal macros tables folders messages packs i18n settings dice3d",
  ),
) as unknown as Game;
export const ui = namespace(
  "ui",
  unset("notifications chat sidebar combat actors items journal tables compendium hotbar"),
) as unknown as Interface;
export const CONFIG = namespace("CONFIG", {}) as Config;

/** What the host keeps for itself. */
export const host = {
  documentsReady: false,
  /** How many calls of `prepareData` are on the stack. */
  preparing: 0,
  board: undefined as Board | undefined,
  /** Run after each change of the world, of presence or of targets. */
  watchers: [] as ((type: string, token?: string) => void)[],
};

/** `token` is the uuid of the unlinked token that the change is within, if it is. */
export function announce(type: string, token?: string): void {
  for (const watcher of host.watchers) watcher(type, token);
}

export function getDocumentClass(name: string): typeof Document {
  return (CONFIG as unknown as Record<string, { documentClass: typeof Document }>)[name]!.documentClass;
}

export function notWhilePreparing(what: string): void {
  if (host.preparing > 0) fail(`${what} during data preparation.`);
}
