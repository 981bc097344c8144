import type { Handle } from "../shared/handle.ts";
import { boot } from "./boot.ts";
import { request } from "./connection.ts";
import { queuedFaces } from "./dice/dice-term.ts";
import type { Macro } from "./documents/macro.ts";
import { fetchText, idle } from "./pending.ts";
import { getDocumentClass, host } from "./state.ts";
import { shownNotices } from "./ui/notifications.ts";

const testHost: Handle = {
  booted: boot(),
  queuedFaces,
  notices: shownNotices,
  async idle() {
    await idle();
    await request({ kind: "ping" });
    await idle();
  },
  clickScene: (point, button) => host.board!.click(point, button),
};
Object.assign(globalThis, { testHost });

/** The preview's join page runs this in a hidden frame, and shows the choice of user when it is done. */
async function setUpWorld(): Promise<void> {
  try {
    await testHost.booted;
    const command = await fetchText("host/set-up");
    await (new (getDocumentClass("Macro"))({ name: "Macro", type: "script", command }) as Macro).execute();
    await testHost.idle();
    parent.location.reload();
  } catch (error) {
    parent.document.getElementById("set-up")!.textContent = `Setting up the world failed: ${String(error)}`;
  }
}

if (new URLSearchParams(location.search).has("set-up")) void setUpWorld();
