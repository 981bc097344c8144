import { same } from "../../core/model/changes.ts";
import { SCHEMA_VERSION } from "../../core/model/config.ts";
import { SYSTEM } from "../base/system.ts";

/** What the world was last brought up to. */
export interface Stamp {
  format: number;
  /** The release, which may store more than an earlier one of the same format knows of. */
  version: string;
  /** The format of each of the user's packs, by its id. A locked one stays behind. */
  packs: [id: string, format: number][];
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "grit5e.stamp": ObjectConstructor;
  }
}

/** The first release left no stamp. */
const UNSTAMPED: Stamp = { format: 1, version: "0.1.0", packs: [] };

export function registerStamp(): void {
  game.settings.register(SYSTEM, "stamp", { scope: "world", config: false, type: Object, default: UNSTAMPED });
  // Format 1 kept the world's state under this name. Only the upgrade reads it.
  game.settings.register(SYSTEM, "timePool", { scope: "world", config: false, type: Object, default: {} });
}

export function isAtDefault(key: "rules" | "world" | "timePool"): boolean {
  return same(game.settings.get(SYSTEM, key), game.settings.settings.get(`${SYSTEM}.${key}`)?.default);
}

function holdsNothing(): boolean {
  const empty = [game.actors, game.items].every(({ size, invalidDocumentIds }) => !size && !invalidDocumentIds.size);
  const cards = game.messages.some(({ type }) => type !== "base");
  return empty && !cards && (["rules", "world", "timePool"] as const).every(isAtDefault);
}

/** Judged once, since whatever this client sees made afterwards is in the present format. */
let isNew: boolean | undefined;

/** A new world has no stamp either, and nothing to upgrade. */
export function stamp(): Stamp {
  const stored = { ...UNSTAMPED, ...(game.settings.get(SYSTEM, "stamp") as Partial<Stamp>) };
  return same(stored, UNSTAMPED) && (isNew ??= holdsNothing()) ? { ...stored, format: SCHEMA_VERSION } : stored;
}

/** A patch release stores nothing new, so a world may go back over one. */
export function isLaterRelease(version: string, than: string): boolean {
  const minor = (full: string) => full.split(".").slice(0, 2).join(".");
  return foundry.utils.isNewerVersion(minor(version), minor(than));
}

/** The packs that are not ours and could hold our data. */
export function usersPacks() {
  return game.packs.filter(
    ({ documentName, metadata }) =>
      ["Actor", "Item", "Scene"].includes(documentName) && metadata.packageType !== "system",
  );
}

/** Nothing, for a pack that came after the last upgrade. */
export function packFormat(id: string): number | undefined {
  return new Map(stamp().packs).get(id);
}
