import type { ItemState } from "../model/state.ts";
import type { Text } from "../base/text.ts";

export const STEPS = [
  "scores",
  "race",
  "class",
  "subclass",
  "background",
  "skills",
  "spells",
  "equipment",
  "feat",
  "review",
] as const;
export type BuilderStep = (typeof STEPS)[number];

export interface Option {
  id: string;
  /** One that starts with "GRIT." is a key of the language file. */
  name: string;
  item?: ItemState;
  /** The scores that it needs and the character lacks. It is then shown, but cannot be taken. */
  unmet?: string[];
}

export interface AskedQuestion {
  /** Where the answer is kept. It names what asks, so an answer waits for its class to be chosen again. */
  key: string;
  step: BuilderStep;
  label: Text;
  /** The class, origin or feat that asks, and at which level. */
  from?: { name: string; level?: number };
  options: Option[];
  count: number;
  optional?: boolean;
  /** The answer until the player gives one. */
  usual?: string[];
}

export interface Question extends AskedQuestion {
  chosen: string[];
}

export type Picks = Record<string, string[]>;

/** What stands of an answer now. What does not is only passed over, and counts again when it can. */
export function settle(asked: AskedQuestion, picks: Picks): Question {
  const open = asked.options.filter(({ unmet }) => !unmet?.length).map(({ id }) => id);
  const count = Math.min(asked.count, open.length);
  const forced = !asked.optional && count === open.length;
  const standing = (ids: string[] = []) => [...new Set(ids)].filter((id) => open.includes(id)).slice(0, count);
  const given = standing(picks[asked.key]);
  return { ...asked, count, chosen: forced ? open : given.length ? given : standing(asked.usual) };
}

export function isOpen({ optional, chosen, count }: Question): boolean {
  return !optional && chosen.length < count;
}

/** The answer after a click on an option. In a full answer, the new option takes the place of the last. */
export function toggled({ chosen, count, optional }: Question, id: string): string[] {
  if (!chosen.includes(id)) return [...chosen.slice(0, count - 1), id];
  return count === 1 && !optional ? chosen : chosen.filter((other) => other !== id);
}

/** The answer, filled up with the options that come first in `liked`, and then with the highest spells. */
export function suggested({ options, chosen, count }: Question, liked: readonly string[]): string[] {
  const rank = ({ id }: Option) => (liked.includes(id) ? liked.indexOf(id) : liked.length);
  const level = ({ item }: Option) => (item?.type === "spell" ? item.system.level : 0);
  const rest = options
    .filter(({ id, unmet }) => !unmet?.length && !chosen.includes(id))
    .toSorted((a, b) => rank(a) - rank(b) || level(b) - level(a));
  return [...chosen, ...rest.map(({ id }) => id)].slice(0, count);
}

export function itemOption(item: ItemState): Option {
  return { id: item.name, name: item.name, item };
}

/** Options for ids that the language file has under `group`, or with no group for plain words. */
export function wordOptions(ids: readonly string[], group?: string): Option[] {
  return ids.map((id) => ({ id, name: group ? `GRIT.${group}.${id}` : id }));
}
