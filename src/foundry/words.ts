import { signed, type Modifier, type Sum } from "../core/numbers.ts";
import type { Text } from "../core/text.ts";

/** The words for a key under `GRIT`. They are plain text: whatever shows them escapes them. */
export function t(key: string, data?: Text["data"]): string {
  if (!data) return game.i18n.localize(`GRIT.${key}`);
  const single = data.count === 1 && game.i18n.has(`GRIT.${key}One`) ? "One" : "";
  return game.i18n.format(`GRIT.${key}${single}`, data as Record<string, string>);
}

export function say({ key, data }: Text): string {
  return t(key, data);
}

const DEFENSES = ["immunity", "resistance", "vulnerability"];

export function sourceName({ source, name = "" }: Pick<Modifier, "source" | "name">): string {
  return t(`source.${source}`, { name: DEFENSES.includes(source) ? t(`damage.${name}`) : name });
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
