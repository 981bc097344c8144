import * as v from "valibot";
import { Action, DamagePart, DURATIONS, type EffectSource } from "../../src/core/model/action.ts";
import { nonBlank } from "./described.ts";
import { Digits, Formula, Identifier, Phrase, shorthand } from "./fields.ts";

const { area, pay, save } = Action.entries;

const Present = v.pipe(
  v.optional(v.string(), ""),
  v.transform((text) => text !== ""),
);

const Part = v.pipe(
  shorthand(
    /^(?<formula>.+?)(?: (?!saved\b|pure\b)(?<type>[a-z]+))?(?<saved> saved)?(?<pure> pure)?(?: when (?<when>\w+))?(?: scaling (?<scaling>.+))?$/,
    "2d6 fire",
  ),
  v.object({
    formula: Formula,
    type: DamagePart.entries.type,
    saved: Present,
    pure: Present,
    when: DamagePart.entries.when,
    scaling: v.optional(Formula),
  }),
  v.transform((part) => ({ ...part, scaling: part.scaling ?? "" })),
);

/** "formula [type] [saved] [pure] [when tag] [scaling formula]", or several joined by commas. */
export const Damage = v.pipe(
  Phrase,
  v.transform((text): (string | number)[] => text.split(", ")),
  v.array(Part),
);

export const Save = v.pipe(
  shorthand(/^(?<ability>\w+)(?<half> half)?$/, "wis or dex half"),
  v.object({ ability: nonBlank(save.entries.ability), half: Present }),
);

export const Area = v.pipe(
  shorthand(/^(?<size>\d+)(?:x(?<width>\d+)(?= line))? (?<shape>\w+)$/, "20 sphere or 100x5 line"),
  v.object({ shape: nonBlank(area.entries.shape), size: Digits, width: v.optional(Digits, "5") }),
);

const Payable = v.pipe(Digits, v.unwrap(pay.entries.amount));

export const Pay = v.pipe(
  shorthand(
    /^(?:(?<amount>\d+)(?:-(?<most>\d+))? )?(?:(?<with>none|uses|slot|once)|from (?<pool>\S+))$/,
    "none, slot, 1-3 uses or 2 from ki",
  ),
  v.object({
    with: v.optional(nonBlank(pay.entries.with), "pool"),
    pool: v.optional(Identifier),
    amount: v.optional(Payable, "1"),
    most: v.optional(Payable, "0"),
  }),
  v.check(({ amount, most }) => most === 0 || most >= amount, "Expected the least before the most"),
  v.transform((paid): Action["pay"] => ({ ...paid, pool: paid.pool ?? "" })),
);

export const Lasts = v.pipe(
  shorthand(
    /^(?:(?<amount>[1-9]\d*) (?<span>round|minute|hour|day)s?|(?<moment>[a-zA-Z]+))$/,
    "10 minutes, makerEnd or forever",
  ),
  v.transform(({ amount = "1", span, moment }) => ({ amount, unit: span ?? moment })),
  v.object({ amount: Digits, unit: v.picklist([...DURATIONS, "forever"]) }),
  v.transform(({ amount, unit }): EffectSource["lasts"] => ({ amount, unit: unit === "forever" ? "" : unit })),
);
