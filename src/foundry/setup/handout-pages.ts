import { rulesByTopic } from "../../core/extension/registry.ts";
import type { OptionValue, Rule } from "../../core/extension/rule.ts";
import { isHouseRule } from "../../rules/selection.ts";
import { t } from "../base/words.ts";
import { HANDOUT_ID, pageId } from "../chat/handout-links.ts";
import { rules } from "../world/settings.ts";
import { hasWords, keyOf, optionLabel, valueWords } from "./rule-words.ts";

export interface Page {
  _id: string;
  name: string;
  level: number;
  content: string;
}

const paragraph = (words: string) => `<p>${foundry.utils.escapeHTML(words)}</p>`;

/** An option as it reads within a sentence. */
function spoken(rule: Rule, name: string, value: OptionValue): string | number {
  const words = valueWords(rule, name, value);
  if (words) return words.charAt(0).toLowerCase() + words.slice(1);
  if (typeof value === "boolean") return t(value ? "handout.yes" : "handout.no");
  return value === "" ? t("handout.none") : value;
}

/** The options that the text has no blank for follow it, so that the page has all of this table's numbers. */
function rulePage(rule: Rule): Page {
  const key = `${keyOf(rule)}.${hasWords(`${keyOf(rule)}.handout`) ? "handout" : "hint"}`;
  const options = Object.entries(rule.options).map(([name, value]) => [name, spoken(rule, name, value)] as const);
  const rest = options
    .filter(([name]) => !t(key).includes(`{${name}}`))
    .map(([name, value]) => paragraph(t("handout.option", { label: optionLabel(rule, name), value })));
  const content = [paragraph(t(key, Object.fromEntries(options))), ...rest].join("");
  return { _id: pageId(rule.id), name: t(`rule.${rule.id}.name`), level: 2, content };
}

/** A page for each rule in force, after one for its topic that lists them. */
export function handoutPages(): Page[] {
  const pages = rulesByTopic().flatMap(([topic, listed]) => {
    const own = rules()
      .filter(isHouseRule)
      .filter(({ id }) => listed.some(({ rule }) => rule.id === id))
      .map(rulePage);
    const links = own.map(({ _id, name }) => `@UUID[JournalEntry.${HANDOUT_ID}.JournalEntryPage.${_id}]{${name}}`);
    const content = paragraph(links.join(" "));
    return own.length
      ? [{ _id: pageId(`topic.${topic}`), name: t(`rules.topic.${topic}`), level: 1, content }, ...own]
      : [];
  });
  const content = paragraph(t(pages.length ? "handout.intro" : "handout.plain"));
  return [{ _id: pageId("intro"), name: t("handout.opening"), level: 1, content }, ...pages];
}
