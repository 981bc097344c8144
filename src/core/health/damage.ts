import { bonusesOf } from "../creature/bonuses.ts";
import { PHYSICAL_DAMAGE, type Bypass, type DamageType } from "../model/config.ts";
import type { ActorState } from "../model/state.ts";
import { sum, type Modifier } from "../base/numbers.ts";

export interface Damage {
  amount: number;
  /** Blank for damage of no type, which nothing resists. */
  type: DamageType | "";
  /** Pure damage ignores resistance and vulnerability, and if unstoppable immunity too. */
  pure?: boolean;
  unstoppable?: boolean;
  /** It ignores resistance, but not immunity or vulnerability. */
  unresisted?: boolean;
  bypasses?: Bypass[];
}

export const DEFENSES = { di: "immunity", dr: "resistance", dv: "vulnerability" } as const;

export interface Defense {
  kind: (typeof DEFENSES)[keyof typeof DEFENSES];
  /** Empty for every type. */
  types: DamageType[];
  bypasses?: Bypass[];
}

export function defensesOf(actor: ActorState): Defense[] {
  return (["di", "dr", "dv"] as const).flatMap((trait): Defense[] => {
    const kind = DEFENSES[trait];
    const { value, bypasses } = actor.system.traits[trait];
    const granted = bonusesOf(actor, kind).map(({ type }) => ({ kind, types: type ? [type] : [] }));
    const mundane = trait === "dr" ? bonusesOf(actor, "mundaneResistance") : [];
    granted.push(...mundane.map(({ type }) => ({ kind, types: type ? [type] : [], bypasses: ["mgc" as const] })));
    return value.length ? [{ kind, types: value, bypasses }, ...granted] : granted;
  });
}

/** Adds up the parts that every defence would treat alike, so that each type is rounded once. */
export function sumByType(parts: readonly Damage[]): Damage[] {
  const groups = new Map<string, Damage>();
  for (const part of parts) {
    const bypasses = isPhysicalDamage(part) ? (part.bypasses ?? []) : [];
    const key = `${part.type} ${part.pure ?? false} ${bypasses.join()}`;
    groups.set(key, { ...part, amount: part.amount + (groups.get(key)?.amount ?? 0) });
  }
  return [...groups.values()];
}

/** Scales the whole: each part is rounded down, and what is left over goes to the largest. */
export function scale(parts: readonly Damage[], factor: number): Damage[] {
  const amounts = parts.map((part) => part.amount);
  const largest = amounts.indexOf(Math.max(...amounts));
  const leftOver = Math.floor(sum(amounts) * factor) - sum(amounts.map((amount) => Math.floor(amount * factor)));
  return parts.map((part, index) => ({
    ...part,
    amount: Math.floor(part.amount * factor) + (index === largest ? leftOver : 0),
  }));
}

function isPhysicalDamage({ type }: Damage): boolean {
  return type !== "" && PHYSICAL_DAMAGE.includes(type);
}

function covers({ types, bypasses = [] }: Defense, part: Damage): boolean {
  if (!part.type || (types.length && !types.includes(part.type))) return false;
  return !isPhysicalDamage(part) || !bypasses.some((bypass) => part.bypasses?.includes(bypass));
}

/**
 * The damage that gets through, in all and by type, and what each defence took off or added. Two of one kind count
 * once.
 */
export function defend(
  parts: readonly Damage[],
  defenses: readonly Defense[],
): { total: number; taken: Record<string, number>; steps: Modifier[] } {
  const result = { total: 0, taken: {} as Record<string, number>, steps: [] as Modifier[] };
  for (const part of sumByType(parts)) {
    let { amount } = part;
    for (const [kind, factor] of [
      ["immunity", 0],
      ["resistance", 0.5],
      ["vulnerability", 2],
    ] as const) {
      if (
        (part.pure && (factor || part.unstoppable)) ||
        (part.unresisted && kind === "resistance") ||
        !defenses.some((defense) => defense.kind === kind && covers(defense, part))
      )
        continue;
      const change = Math.floor(amount * factor) - amount;
      if (change) result.steps.push({ source: kind, name: `GRIT.damage.${part.type}`, value: change });
      amount += change;
    }
    result.total += amount;
    if (amount) result.taken[part.type] = (result.taken[part.type] ?? 0) + amount;
  }
  return result;
}
