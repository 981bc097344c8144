import * as v from "valibot";
import { AILMENTS, DAMAGE_TYPES } from "../../src/core/model/config.ts";
import { Bonus, BONUS_KINDS } from "../../src/core/model/bonus.ts";
import { Formula, Identifier, oneOrMore, shorthand, Words } from "./fields.ts";

const PATTERN = new RegExp(
  `^(?<kind>\\w+)(?: (?!when )(?<value>.+?))??(?: (?<type>${DAMAGE_TYPES.join("|")}))?(?: when (?<when>.+))?$`,
);

export const Tags = v.pipe(
  Words,
  v.transform((text) => text.split(" ").filter(Boolean)),
  v.unwrap(Bonus.entries.when),
);

function mistake({ kind, value, type }: Bonus): string | undefined {
  const takes: { value?: string; typed?: boolean } = BONUS_KINDS[kind];
  if (type && !takes.typed) return `${kind} takes no damage type`;
  if (takes.value === "identifier")
    return v.safeParse(Identifier, value).success ? undefined : `${kind} takes an identifier, not "${value}"`;
  if (kind === "endure" && !value) return undefined;
  if (takes.value === "formula")
    return v.safeParse(Formula, value).success ? undefined : `${kind} takes a formula, not "${value}"`;
  if (takes.value) return v.is(v.picklist(AILMENTS), value) ? undefined : `${kind} takes a condition, not "${value}"`;
  return value ? `${kind} takes no value, but has "${value}"` : undefined;
}

/** "kind [value] [damage type] [when tag…]". */
const BonusSource = v.pipe(
  shorthand(PATTERN, "damage 1d6 fire when melee weapon"),
  v.object({
    ...Bonus.entries,
    when: v.optional(Tags, ""),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && mistake(dataset.value);
    if (message) addIssue({ message });
  }),
);

export const Bonuses = oneOrMore(BonusSource);
