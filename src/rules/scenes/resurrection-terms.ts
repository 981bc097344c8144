import type { ActorState, ItemOf } from "../../core/model.ts";
import type { Rule } from "../../core/rule.ts";
import { Refusal } from "../../core/text.ts";
import { readySpell } from "./casting.ts";
import type { Sitting } from "./kind.ts";
import { RAISINGS, type Raising } from "./raising.ts";
import { isSuccess } from "./sitting.ts";

export const OPTIONS = {
  dc: 10,
  perDeath: 2,
  helpDC: 15,
  perHelp: 2,
  late: "harder",
  revivifyDC: 4,
  revivifyLimit: 1,
  revivifyPrice: 500,
  raiseDC: 2,
  raiseLimit: 1,
  raisePrice: 1000,
  reincarnateDC: 2,
  reincarnateLimit: 1,
  reincarnatePrice: 1000,
  resurrectionDC: 0,
  resurrectionLimit: 10,
  resurrectionPrice: 2000,
  trueDC: -2,
  trueLimit: 10,
  truePrice: 100_000,
};
export type Options = typeof OPTIONS;

export const LIMITS: Rule["limits"] = {
  dc: { min: 1, max: 30 },
  perDeath: { min: 0, max: 10 },
  helpDC: { min: 1, max: 30 },
  perHelp: { min: 0, max: 10 },
  late: ["harder", "refused"],
  ...Object.fromEntries(
    Object.values(RAISINGS).flatMap(({ option }) => [
      [`${option}DC`, { min: -20, max: 20 }],
      [`${option}Limit`, { min: 1, max: 1000 }],
      [`${option}Price`, { min: 0, max: 1_000_000 }],
    ]),
  ),
};

export interface Terms {
  raising: Raising;
  spell?: ItemOf<"spell">;
  payer?: ActorState;
  /** In gold pieces. */
  price: number;
  /** How many further time limits have begun. */
  late: number;
  /** The parts of the DC, by the blanks of the text that explains it. */
  dc: Record<"base" | "deaths" | "spell" | "late" | "help" | "dm", number>;
}

export function raisingOf(identifier: string): Raising {
  const raising = Object.hasOwn(RAISINGS, identifier) ? RAISINGS[identifier] : undefined;
  if (!raising) throw new Refusal("scene.spell", { spell: identifier, known: Object.keys(RAISINGS).join(", ") });
  return raising;
}

export function knownRaising(actor: ActorState | undefined): string | undefined {
  return Object.keys(RAISINGS).find((id) => readySpell(actor, id));
}

export function termsOf({ draft, scene, rolls, lead, target }: Sitting, options: Options): Terms {
  const raising = raisingOf(scene.item);
  const { option, unit } = raising;
  const spell = readySpell(lead, scene.item);
  const { deaths = 0, diedAt = draft.now.time } = target?.system.house ?? {};
  const late = Math.max(Math.ceil((draft.now.time - diedAt) / (options[`${option}Limit`] * unit)) - 1, 0);
  // Where no rule takes a spell's materials from its caster, they are bought along with the rest.
  const materials = draft.rules.some((rule) => "components" in rule) ? 0 : (spell?.system.components.cost ?? 0);
  const helped = rolls.filter((roll) => roll.round && isSuccess(roll)).length;
  const dc = {
    base: options.dc,
    deaths: deaths * options.perDeath,
    spell: options[`${option}DC`],
    late,
    help: -helped * options.perHelp,
    dm: scene.dcShift,
  };
  const payer = scene.payer ? draft.findActor(scene.payer) : lead;
  return { raising, spell, payer, price: options[`${option}Price`] + materials, late, dc };
}
