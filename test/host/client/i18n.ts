import { asText, type Data } from "../shared/data.ts";
import { isV14, manifest } from "./page.ts";
import { fetchText } from "./pending.ts";
import { deprecated, fail } from "./strict.ts";
import { expandObject, flattenObject, getProperty } from "./utils/objects.ts";

/** Foundry moves its own keys between generations, so the only ones here are those that CONFIG hands out. */
const CORE_STRINGS = {
  "HOST.Mode.public": "Public Roll",
  "HOST.Mode.gm": "Private GM Roll",
  "HOST.Mode.blind": "Blind GM Roll",
  "HOST.Mode.self": "Self Roll",
  "HOST.Mode.ic": "In Character",
};

export class Localization {
  lang = "en";
  translations: Data = {};

  async initialize(): Promise<void> {
    const strings: Data = { ...CORE_STRINGS };
    for (const { path } of (manifest.languages ?? []).filter(({ lang }) => lang === this.lang)) {
      Object.assign(strings, flattenObject(JSON.parse(await fetchText(`systems/${manifest.id}/${path}`)) as Data));
    }
    for (const key of Object.keys(strings)) {
      const prefix = key
        .split(".")
        .map((_, end, parts) => parts.slice(0, end).join("."))
        .find((part) => part in strings);
      if (prefix) fail(`The language key "${prefix}" is both a string and a prefix of "${key}".`);
    }
    this.translations = expandObject(strings);
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string, data?: Data): string {
    if (data) return isV14 ? this.format(key, data) : deprecated("localize(key, data)");
    if (!this.has(key)) fail(`Missing translation: "${key}".`);
    return getProperty(this.translations, key) as string;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      return data[name] === undefined ? fail(`The string "${key}" was given no {${name}}.`) : asText(data[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}

export const i18n = new Localization();

/** For a title or label, which Foundry takes either as a key or as finished text. */
export function label(text: unknown): string {
  const value = asText(text ?? "");
  return i18n.has(value) || /^[A-Za-z]\w+(\.[\w-]+)+$/.test(value) ? i18n.localize(value) : value;
}
