import type { OptionValue, Rule } from "../../core/extension/rule.ts";
import { t } from "../base/words.ts";

export const hasWords = (key: string) => game.i18n.has(`GRIT.${key}`);

/** Where a rule's hint and handout are: each value of a choice has its own. */
export function keyOf({ id, value }: { id: string; value?: string | boolean }): string {
  return typeof value === "string" ? `rule.${id}.value.${value}` : `rule.${id}`;
}

export function optionLabel({ id }: Rule, name: string): string {
  return t(`rule.${id}.option.${name}.label`);
}

/** The words for a value that has its own, such as "A full rest only" for "full". */
export function valueWords({ id }: Rule, name: string, value: OptionValue): string | undefined {
  const key = `rule.${id}.option.${name}.${value}`;
  return value !== "label" && hasWords(key) ? t(key) : undefined;
}
