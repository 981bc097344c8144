import * as v from "valibot";
import type { RollRequest } from "../../core/cards/request.ts";
import type { RollSetup } from "./roll.ts";
import { ROLL_MODES } from "../base/compat.ts";
import { parseInput } from "../../core/base/input.ts";
import type { Targetable } from "../world/tokens.ts";

/** Fractions round down, as everywhere in the game. */
export const MacroAmount = v.pipe(v.number(), v.minValue(0), v.maxValue(1_000_000_000), v.transform(Math.floor));

const isIterable = (value: unknown) => typeof value === "object" && value !== null && Symbol.iterator in value;

const Setup = v.object({
  targets: v.optional(v.custom<Iterable<Targetable>>(isIterable)),
  apply: v.optional(v.boolean()),
  saves: v.optional(v.boolean()),
  mode: v.optional(v.picklist(ROLL_MODES)),
  choices: v.optional(v.array(v.string())),
});

export type MacroRoll = v.InferInput<typeof Setup> & Record<string, unknown>;

/** Splits a macro's options into what is rolled, which `roll` checks, and how. */
export function fromMacro(
  fixed: Pick<RollRequest, "kind"> & { item?: string },
  options: MacroRoll,
): [RollRequest, RollSetup] {
  const { targets, apply, mode, saves } = parseInput(Setup, options);
  return [
    { ...options, ...fixed } as RollRequest,
    { targets: targets && [...targets], apply, mode, saves: saves ?? true },
  ];
}
