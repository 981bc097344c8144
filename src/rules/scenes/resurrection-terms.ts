import { Refusal, type ActorState, type ItemOf } from "../../core/index.ts";
import { isSuccess } from "./active-check.ts";
import { readySpell } from "./casting.ts";
import { RAISINGS, type Raising } from "./deaths.ts";
import type { ActiveSceneCheck } from "./kind.ts";
import type { Options } from "./resurrection.ts";

export interface Terms {
  raising: Raising;
  spell?: ItemOf<"spell">;
  payer?: ActorState;
  /** In gold pieces. */
  price: number;
  /** How late the casting is: 0 within the spell's time limit, 1 within twice that, and so on. */
  late: number;
  /** The parts of the DC, by the blanks of the text that explains it. */
  dc: Record<"base" | "deaths" | "spell" | "late" | "help" | "dm", number>;
}

function raisingOf(identifier: string): Raising {
  const raising = Object.hasOwn(RAISINGS, identifier) ? RAISINGS[identifier] : undefined;
  if (!raising) throw new Refusal("scene.spell", { spell: identifier, known: Object.keys(RAISINGS).join(", ") });
  return raising;
}

export function knownRaising(actor: ActorState | undefined): string | undefined {
  return Object.keys(RAISINGS).find((id) => readySpell(actor, id));
}

export function termsOf({ draft, scene, rolls, lead, target }: ActiveSceneCheck, options: Options): Terms {
  const raising = raisingOf(scene.item);
  const { option, unit } = raising;
  const spell = readySpell(lead, scene.item);
  const { deaths = 0, diedAt = draft.now.time } = target?.system.house ?? {};
  const late = Math.max(Math.ceil((draft.now.time - diedAt) / (options[`${option}Limit`] * unit)) - 1, 0);
  // Where no rule takes a spell's materials from its caster, they are bought along with the rest.
  const materials = draft.rules.some(({ id }) => id === "component-gold") ? 0 : (spell?.system.components.cost ?? 0);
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
