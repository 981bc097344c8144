import { t } from "../base/words.ts";

function translated(key: string, id: string): string {
  return game.i18n.has(key) ? game.i18n.localize(key) : capitalised(id);
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function kindLabel(documentName: string, kind: string): string {
  return translated(`TYPES.${documentName}.${kind}`, kind);
}

/** An item's category has a translation. A creature's type is its author's own text. */
export function typeLabel(type: string): string {
  return translated(`GRIT.category.${type}`, type);
}

export function levelLabel(level: number): string {
  return level ? t("browser.level", { level }) : t("browser.cantrip");
}
