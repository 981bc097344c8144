import { signed, type Modifier, type Sum } from "../../core/base/numbers.ts";
import type { Label } from "../../core/extension/panel.ts";
import { namesReadBy, readBy } from "../../core/base/secrecy.ts";
import type { Source } from "../../core/base/source.ts";
import type { Text } from "../../core/base/text.ts";
import { viewer } from "./viewer.ts";
import { rulesById } from "../../core/extension/registry.ts";

/** Shows the DM the name of each hidden token in these words, and replaces it for a player. */
export function withKnownNames(words: string): string {
  return namesReadBy(viewer, words, () => game.i18n.localize("GRIT.ui.unseen"));
}

/** A card outlives a rule that has been removed, and the rule's words go with it. Its id then stands in for them. */
function forAbsentRule(fullKey: string): string | undefined {
  const [, group, id] = /^GRIT\.(rule|source)\.([\w-]+)/.exec(fullKey) ?? [];
  if (!id || game.i18n.has(fullKey) || rulesById().has(id)) return undefined;
  return group === "rule" ? game.i18n.format("GRIT.rules.absent", { id }) : id;
}

/** A name as this user reads it. Core has no language, so where it must give a name of its own it gives the key. */
export function shown(name: string): string {
  if (name.startsWith("GRIT.") && game.i18n.has(name)) return game.i18n.localize(name);
  return forAbsentRule(name) ?? withKnownNames(name);
}

/** The words for a key under `GRIT`. They are plain text: whatever shows them escapes them. */
export function t(key: string, data?: Text["data"]): string {
  const absent = forAbsentRule(`GRIT.${key}`);
  if (absent) return absent;
  if (!data) return game.i18n.localize(`GRIT.${key}`);
  const single = data.count === 1 && game.i18n.has(`GRIT.${key}One`) ? "One" : "";
  return game.i18n.format(
    `GRIT.${key}${single}`,
    Object.fromEntries(Object.entries(data).map(([blank, value]) => [blank, shown(String(value))])),
  );
}

/** Every text is shown through this. It is empty when there is nothing in it for this user. */
export function say(line: Text): string {
  const read = readBy(viewer, line);
  return read ? t(read.key, read.data) : "";
}

/** Those of these lines that hold something for this user. */
export function sayAll(lines: readonly Label[]): string[] {
  return lines.map(plain).filter(Boolean);
}

export function plain(words: Label): string {
  return typeof words === "string" ? shown(words) : say(words);
}

export function modifierName({ source, name = "" }: Pick<Modifier, "source" | "name">): string {
  return t(`source.${source}`, { name });
}

export function sourceName(source: Source): string {
  return typeof source === "string" ? modifierName({ source }) : shown(source.name);
}

/** "Chain Mail 16, Shield +2": the reason for a number, in one line. */
export function explain({ parts }: Pick<Sum, "parts">, signFirst = true): string {
  const line = parts.map(
    (part, index) => `${modifierName(part)} ${index || signFirst ? signed(part.value) : part.value}`,
  );
  return line.join(", ") || t("ui.noModifiers");
}

export function list(words: readonly string[]): string {
  return words.filter(Boolean).join(", ");
}
