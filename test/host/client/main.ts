import type { Handle } from "../shared/handle.ts";
import { boot } from "./boot.ts";
import { request } from "./connection.ts";
import { queuedFaces } from "./dice/dice-term.ts";
import type { Document } from "./documents/document.ts";
import type { Macro } from "./documents/macro.ts";
import { MODE_OPTION, nativeMode } from "./documents/message-modes.ts";
import type { TokenDocument } from "./documents/token.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { fetchText, idle } from "./pending.ts";
import { game, getDocumentClass, host } from "./state.ts";
import { closeWindows } from "./ui/layout.ts";
import { shownNotices } from "./ui/notifications.ts";
import { setTargets, type Token } from "./ui/token.ts";

function tokenAt(uuid: string): Token {
  const document = fromUuidSync(uuid) as Document | null;
  const token = document?.documentName === "Token" && (document as TokenDocument).object;
  if (!token) throw new Error(`${uuid} is not a token on the scene.`);
  return token;
}

const testHost: Handle = {
  booted: boot(),
  queuedFaces,
  notices: shownNotices,
  closeWindows,
  async idle() {
    await idle();
    await request({ kind: "ping" });
    await idle();
  },
  async openSheet(uuid) {
    const document = await fromUuid(uuid);
    const sheet = (document?.documentName === "Token" ? (document as TokenDocument).actor : document)?.sheet;
    if (!sheet) throw new Error(`${uuid} has no sheet.`);
    return (await sheet.render({ force: true })).id;
  },
  openPack(packId) {
    game.packs.get(packId, { strict: true })!.render(true);
    return `compendium-${packId.replace(".", "_")}`;
  },
  target: (uuids) =>
    setTargets(
      game.user,
      uuids.map((uuid) => tokenAt(uuid).id),
    ),
  select(uuids) {
    host.board?.releaseAll();
    const refused = uuids.find((uuid) => !tokenAt(uuid).control({ releaseOthers: false }));
    if (refused) throw new Error(`${game.user.name} does not own ${refused}.`);
  },
  async moveToken(uuid, path) {
    await tokenAt(uuid).document.move(path, { method: "dragging" });
  },
  clickScene: (point, button) => host.board!.click(point, button),
  async setRollMode(mode) {
    await game.settings.set("core", MODE_OPTION, nativeMode(mode));
  },
  runMacro: (command) =>
    (new (getDocumentClass("Macro"))({ name: "Macro", type: "script", command }) as Macro).execute(),
};
Object.assign(globalThis, { testHost });

/** The preview's join page runs this in a hidden frame, and shows the choice of user when it is done. */
async function setUpWorld(): Promise<void> {
  try {
    await testHost.booted;
    await testHost.runMacro(await fetchText("host/set-up"));
    await testHost.idle();
    parent.location.reload();
  } catch (error) {
    parent.document.getElementById("set-up")!.textContent = `Setting up the world failed: ${String(error)}`;
  }
}

if (new URLSearchParams(location.search).has("set-up")) void setUpWorld();
