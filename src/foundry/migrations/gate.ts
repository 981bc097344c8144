import { SCHEMA_VERSION } from "../../core/model/config.ts";
import { Refusal } from "../../core/base/text.ts";
import { notify } from "../base/refusals.ts";
import { say } from "../base/words.ts";
import { formatOf, readAsOlder } from "./convert.ts";
import { isLaterRelease, packFormat, stamp } from "./stamp.ts";

/** Marks the upgrade's own writes. */
export const BY_UPGRADE = "grit5eUpgrade";

const GUARDED = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Token", "Combat", "Combatant"] as const;
const isNewer = (source: object) => (formatOf(source) ?? 0) > SCHEMA_VERSION;

/** A later release was broken off in its upgrade, before it could stamp the world. */
let holdsNewer: boolean | undefined;

/** Why this release must leave the world alone, if it must. */
export function tooNew(): Refusal | undefined {
  const { format, version } = stamp();
  const ours = game.system.version;
  holdsNewer ??= [...game.actors, ...game.items].some(({ _source }) => isNewer(_source));
  if (isLaterRelease(version, ours)) return new Refusal("newerWorld", { version, ours });
  return format > SCHEMA_VERSION || holdsNewer ? new Refusal("newerFormat", { ours }) : undefined;
}

/** A write before the upgrade would leave a document half in each format. */
export function whyClosed(): Refusal | undefined {
  return tooNew() ?? (stamp().format < SCHEMA_VERSION ? new Refusal("notUpgraded") : undefined);
}

export function checkOpen(): void {
  const refusal = whyClosed();
  if (refusal) throw refusal;
}

function allows(refusal: Refusal | undefined): boolean {
  if (refusal) notify("warn", say(refusal.text));
  return !refusal;
}

interface Written {
  id: string | null;
  pack: string | null;
}

function whyNot({ id, pack }: Written, data: object): Refusal | undefined {
  if (isNewer(data)) return new Refusal("newerDocument", { ours: game.system.version });
  const behind = pack && readAsOlder.has(id) && packFormat(pack) !== SCHEMA_VERSION;
  return whyClosed() ?? (behind ? new Refusal("packNotUpgraded") : undefined);
}

/** A document that an upgrade fails on can still be deleted. */
export function guardWrites(): void {
  const guard = (document: Written, data: object, options: object) =>
    BY_UPGRADE in options || allows(whyNot(document, data));
  for (const name of GUARDED) {
    Hooks.on(`preCreate${name}`, (_document: object, data: object, options: object) =>
      guard({ id: null, pack: null }, data, options),
    );
    Hooks.on(`preUpdate${name}`, guard);
    Hooks.on(`preDelete${name}`, () => allows(tooNew()));
  }
}
