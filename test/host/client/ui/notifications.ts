import { asText, type Data } from "../../shared/data.ts";
import { h, withHTML } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { knownOptions } from "../strict.ts";
import { cleanHTML, escapeHTML } from "../utils/text.ts";

const LIFETIME = 5000;

/** Every notice that this page has shown, for the driver. */
export const shownNotices: { type: string; text: string }[] = [];

export class Notifications {
  readonly _element = h("ol", { id: "notifications", "aria-live": "polite" });

  notify(message: unknown, type = "info", options: Data = {}) {
    knownOptions("a notification", options, "localize format permanent console");
    let html = message instanceof Error ? escapeHTML(message.message) : asText(message);
    if (options.format) {
      const values = Object.entries(options.format).map(([key, value]): [string, string] => [key, escapeHTML(value)]);
      html = i18n.format(html, Object.fromEntries(values));
    } else if (options.localize) html = i18n.localize(html);
    const remove = (): void => item.remove();
    const item = withHTML(h("li", { class: `notification ${type}`, onclick: remove }), cleanHTML(html));
    shownNotices.push({ type, text: item.textContent });
    this._element.append(item);
    if (!options.permanent) setTimeout(remove, LIFETIME);
    return { remove };
  }

  info(message: unknown, options?: Data) {
    return this.notify(message, "info", options);
  }

  success(message: unknown, options?: Data) {
    return this.notify(message, "success", options);
  }

  warn(message: unknown, options?: Data) {
    return this.notify(message, "warning", options);
  }

  error(message: unknown, options?: Data) {
    return this.notify(message, "error", options);
  }

  clear(): void {
    this._element.replaceChildren();
  }
}
