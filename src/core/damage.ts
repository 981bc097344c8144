import { PHYSICAL_DAMAGE, type Bypass, type DamageType } from "./config.ts";
import type { ActorSystem, DamageTrait } from "./model.ts";
import { sum, type Modifier } from "./numbers.ts";

export interface Damage {
  amount: number;
  /** Blank for damage of no type, which nothing resists. */
  type: DamageType | "";
  /** Pure damage ignores resistance and vulnerability. */
  pure?: boolean;
  bypasses?: Bypass[];
}

export type Defenses = Pick<ActorSystem["traits"], "dr" | "di" | "dv">;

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

function covers(trait: DamageTrait, part: Damage): boolean {
  if (!part.type || !trait.value.includes(part.type)) return false;
  return !isPhysicalDamage(part) || !trait.bypasses.some((bypass) => part.bypasses?.includes(bypass));
}

/** The damage that gets through, and what each defence took off or added. */
export function defend(parts: readonly Damage[], defenses: Defenses): { total: number; steps: Modifier[] } {
  const steps: Modifier[] = [];
  let total = 0;
  for (const part of sumByType(parts)) {
    let amount = part.amount;
    const step = (source: string, to: number) => {
      if (to !== amount) steps.push({ source, name: part.type, value: to - amount });
      amount = to;
    };
    if (covers(defenses.di, part)) step("immunity", 0);
    if (!part.pure && covers(defenses.dr, part)) step("resistance", Math.floor(amount / 2));
    if (!part.pure && covers(defenses.dv, part)) step("vulnerability", amount * 2);
    total += amount;
  }
  return { total, steps };
}
