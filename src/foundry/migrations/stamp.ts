import { SYSTEM } from "../system.ts";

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
}

export function stamp(): Stamp {
  return { ...UNSTAMPED, ...(game.settings.get(SYSTEM, "stamp") as Partial<Stamp>) };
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
