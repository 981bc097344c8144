import { collectionName, WORLD_TYPES } from "../shared/hierarchy.ts";
import { BUILDS, type Notice, type Welcome } from "../shared/protocol.ts";
import { installApi } from "./api.ts";
import { defineElements } from "./applications/elements.ts";
import { registerHelpers } from "./applications/helpers.ts";
import { JournalEntrySheet } from "./applications/journal-sheet.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { checkSystem } from "./check-system.ts";
import { defaultConfig } from "./config.ts";
import { connect, listen } from "./connection.ts";
import { registerCoreSettings } from "./core-settings.ts";
import { CompendiumCollection } from "./documents/compendium-collection.ts";
import { applyOutcome } from "./documents/outcomes.ts";
import { Scenes, Users, WorldCollection } from "./documents/world-collection.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { bindKeys, ClientKeybindings } from "./keybindings.ts";
import { generation, manifest, worldTitle } from "./page.ts";
import { setPaused, togglePause } from "./pause.ts";
import { extendPrimitives } from "./primitives.ts";
import { ClientSettings } from "./settings.ts";
import { receiveOnSocket, socket } from "./socket.ts";
import { announce, CONFIG, game, getDocumentClass, host } from "./state.ts";
import { namespace } from "./strict.ts";
import { canvas } from "./ui/canvas.ts";
import { buildInterface } from "./ui/layout.ts";
import { setTargets } from "./ui/token.ts";
import { Collection } from "./utils/collection.ts";

function startGame({ userId, world, paused }: Welcome): void {
  const version = `${generation}.${BUILDS[generation]}`;
  Object.assign(game, {
    ready: false,
    userId,
    version,
    release: namespace("game.release", { generation, build: BUILDS[generation], version }),
    system: namespace("game.system", { ...manifest }),
    world: namespace("game.world", { id: "test-world", title: worldTitle }),
    modules: new Collection(),
    i18n: namespace("game.i18n", i18n),
    settings: namespace("game.settings", new ClientSettings(world.Setting ?? [])),
    keybindings: namespace("game.keybindings", new ClientKeybindings()),
    paused,
    togglePause,
    socket,
  });
  registerCoreSettings();
}

function buildWorld({ world, worldPacks, indexes, userId, activeUserIds }: Welcome): void {
  game.collections = new Collection();
  game.packs = new Collection();
  for (const entry of [...(manifest.packs ?? []), ...worldPacks]) {
    const pack = new CompendiumCollection(entry, indexes[entry.name] ?? []);
    game.packs.set(pack.collection, pack);
  }
  for (const type of WORLD_TYPES) {
    const special: Record<string, unknown> = { User: Users, Scene: Scenes, ChatMessage: CONFIG.ChatMessage.collection };
    const collection = new ((special[type] ?? WorldCollection) as typeof WorldCollection)(type);
    game.collections.set(type, collection);
    Object.assign(game, { [collectionName(type)]: collection });
    for (const source of world[type] ?? []) {
      try {
        collection.set(source._id, new (getDocumentClass(type))(source));
      } catch (error) {
        collection.invalidDocumentIds.add(source._id);
        console.error(error);
      }
    }
    game.user = game.users.get(userId)!;
  }
  for (const user of game.users.contents) user.active = activeUserIds.includes(user.id);
  Object.defineProperty(game, "combat", {
    get: () => game.combats.find((combat) => combat.active) ?? game.combats.contents[0] ?? null,
  });
  host.documentsReady = true;
  for (const collection of game.collections.contents) collection.forEach((document) => document.reset());
}

function receive(notice: Notice): void {
  if (notice.kind === "socket") receiveOnSocket(notice.event, notice.data, notice.senderId);
  if (notice.kind === "targets" && notice.userId !== game.userId)
    setTargets(game.users.get(notice.userId)!, notice.ids);
  if (notice.kind === "pause") setPaused(notice.paused, { userId: notice.userId });
  if (notice.kind !== "presence") return;
  const user = Object.assign(game.users.get(notice.userId)!, { active: notice.active });
  if (!user.active) user.targets.clear();
  Hooks.callAll("userConnected", user, user.active);
  announce("User");
}

/** Starts the page in Foundry's order. */
export async function boot(): Promise<void> {
  const welcome = await connect();
  Object.assign(CONFIG, defaultConfig(welcome.seed));
  extendPrimitives();
  registerHelpers();
  defineElements();
  installApi();
  DocumentSheetConfig.registerSheet(getDocumentClass("JournalEntry"), "core", JournalEntrySheet);
  for (const path of manifest.esmodules ?? []) {
    await import(/* @vite-ignore */ new URL(`systems/${manifest.id}/${path}`, location.href).href);
  }

  startGame(welcome);
  Hooks.callAll("init");
  await i18n.initialize();
  checkSystem();
  bindKeys();
  Hooks.callAll("i18nInit");
  buildWorld(welcome);
  Hooks.callAll("setup");
  await buildInterface();
  Hooks.callAll("canvasReady", canvas);
  game.ready = true;
  listen({
    outcome: (outcome) => (outcome.type === "Setting" ? game.settings._receive(outcome) : applyOutcome(outcome)),
    other: receive,
  });
  Hooks.callAll("ready");
}
