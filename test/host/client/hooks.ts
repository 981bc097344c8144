import { COLLECTIONS } from "../shared/hierarchy.ts";
import { isV14, manifest } from "./page.ts";
import { deprecated, namespace, unimplemented } from "./strict.ts";

type Handler = (...args: unknown[]) => unknown;

const EVENTS = `init i18nInit setup ready canvasReady userConnected updateWorldTime pauseGame hotbarDrop dropCanvasData
  dropActorSheetData controlToken targetToken combatStart combatTurn combatRound combatTurnChange modifyTokenAttribute
  chatMessage clientSettingChanged changeSidebarTab collapseSidebar canvasPan canvasTearDown preMoveToken moveToken
  recordToken renderCombatTracker renderActorDirectory renderItemDirectory renderJournalDirectory
  renderRollTableDirectory renderCompendiumDirectory updateCompendium`.split(/\s+/);
const WRITES = new RegExp(
  `^(preCreate|preUpdate|preDelete|create|update|delete)(${Object.keys(COLLECTIONS).join("|")})$`,
);
/** The host's own interface has no render hooks but those in `EVENTS`. */
const CORE_INTERFACE =
  /^(ChatLog|ChatInput|CombatTracker|\w+Directory|Compendium|Settings(Config)?|Sidebar|Hotbar|Players|Token(HUD|Config)|Scene\w+|GamePause|Journal\w*Sheet)$/;

const handlers = new Map<number, { event: string; fn: Handler; once: boolean }>();
let lastId = 0;

function isFired(event: string): boolean {
  const application = /^(?:render|close)(\w+)/.exec(event)?.[1];
  if (application) return EVENTS.includes(event) || !CORE_INTERFACE.test(application);
  if (event === "openDetachedWindow") return isV14;
  const ownedByPackage = event.includes(".") || event.startsWith(manifest.id) || event.startsWith("diceSoNice");
  return ownedByPackage || EVENTS.includes(event) || WRITES.test(event);
}

function on(event: string, fn: Handler, { once = false } = {}): number {
  if (event === "renderChatMessage") deprecated("The renderChatMessage hook");
  if (!isFired(event)) unimplemented(`the hook "${event}"`);
  handlers.set(++lastId, { event, fn, once });
  return lastId;
}

function run(event: string, args: unknown[], cancellable: boolean): boolean {
  for (const [id, handler] of Array.from(handlers)) {
    if (handler.event !== event) continue;
    if (handler.once) handlers.delete(id);
    try {
      if (handler.fn(...args) === false && cancellable) return false;
    } catch (error) {
      console.error(error);
    }
  }
  return true;
}

export const Hooks = namespace("Hooks", {
  on,
  once: (event: string, fn: Handler) => on(event, fn, { once: true }),
  off(event: string, which: Handler | number): void {
    for (const [id, handler] of handlers) {
      if (handler.event === event && (id === which || handler.fn === which)) handlers.delete(id);
    }
  },
  call: (event: string, ...args: unknown[]) => run(event, args, true),
  callAll: (event: string, ...args: unknown[]) => run(event, args, false),
});
