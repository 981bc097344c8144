import { same } from "../../core/model/changes.ts";
import { SCHEMA_VERSION } from "../../core/model/config.ts";
import { notify } from "../base/refusals.ts";
import { SYSTEM } from "../base/system.ts";
import { list, t } from "../base/words.ts";
import { Upgrade } from "./attempt.ts";
import { isLaterRelease, stamp } from "./stamp.ts";

const MOST_NAMED = 10;

/** Brings the world and its unlocked packs to the present format, and stamps them if nothing failed. */
export async function upgrade(): Promise<void> {
  const before = stamp();
  const behind = before.format < SCHEMA_VERSION;
  const ours = game.system.version;
  const run = new Upgrade();
  if (behind) notify("info", t("upgrade.begun"));
  if (behind) await run.world(before.format);
  const packs = await run.packs(before.format);
  if (run.failed.length) {
    const names = list(run.failed.slice(0, MOST_NAMED));
    return notify("error", t("upgrade.failed", { count: run.failed.length, names }), { permanent: true });
  }
  const after = {
    format: SCHEMA_VERSION,
    version: isLaterRelease(ours, before.version) ? ours : before.version,
    packs,
  };
  if (!same(before, after)) await game.settings.set(SYSTEM, "stamp", after);
  if (behind) notify("info", t("upgrade.done", { version: ours }));
}
