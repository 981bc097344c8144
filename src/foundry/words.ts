import { signed, type Modifier, type Sum } from "../core/numbers.ts";
import type { Words } from "../core/panel.ts";
import type { Text } from "../core/text.ts";

/** Core has no language, so where it must give a name of its own it gives the key. */
export function shown(name: string): string {
  return name.startsWith("GRIT.") && game.i18n.has(name) ? game.i18n.localize(name) : name;
}

/** The words for a key under `GRIT`. They are plain text: whatever shows them escapes them. */
export function t(key: string, data?: Text["data"]): string {
  if (!data) return game.i18n.localize(`GRIT.${key}`);
  const single = data.count === 1 && game.i18n.has(`GRIT.${key}One`) ? "One" : "";
  return game.i18n.format(
    `GRIT.${key}${single}`,
    Object.fromEntries(Object.entries(data).map(([blank, value]) => [blank, shown(String(value))])),
  );
}

export function say({ key, data }: Text): string {
  return t(key, data);
}

export function plain(words: Words): string {
  return typeof words === "string" ? shown(words) : say(words);
}

export function sourceName({ source, name = "" }: Pick<Modifier, "source" | "name">): string {
  return source.startsWith("=") ? shown(source.slice(1)) : t(`source.${source}`, { name });
}

/** "Chain Mail 16, Shield +2": the reason for a number, in one line. */
export function explain({ parts }: Pick<Sum, "parts">, signFirst = true): string {
  const line = parts.map(
    (part, index) => `${sourceName(part)} ${index || signFirst ? signed(part.value) : part.value}`,
  );
  return line.join(", ") || t("ui.noModifiers");
}

export function list(words: readonly string[]): string {
  return words.filter(Boolean).join(", ");
}
