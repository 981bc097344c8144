import { notify } from "../base/refusals.ts";
import { onSettingChanged } from "../base/setting-changes.ts";
import { say } from "../base/words.ts";
import { guardWrites, tooNew, whyClosed } from "./gate.ts";
import { registerStamp } from "./stamp.ts";
import { upgrade } from "./upgrade.ts";

let running = Promise.resolve();

/** One DM does it, one run after another. A run that finds nothing to do writes nothing. */
function upgradeIfOurs(): void {
  running = running
    .then(() => (game.ready && game.user.isActiveGM && !tooNew() ? upgrade() : undefined))
    .catch(console.error);
}

export function watchMigrations(): void {
  registerStamp();
  guardWrites();
  Hooks.once("ready", () => {
    const refusal = game.user.isActiveGM ? tooNew() : whyClosed();
    if (refusal) notify(tooNew() ? "error" : "warn", say(refusal.text), { permanent: tooNew() !== undefined });
    upgradeIfOurs();
  });
  // Another DM takes over from one who leaves halfway.
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) upgradeIfOurs();
  });
  // Which packs are locked is kept in this setting.
  onSettingChanged("core.compendiumConfiguration", upgradeIfOurs);
}
