import { sum } from "../base/numbers.ts";
import { Refusal } from "../base/text.ts";
import type { DiceTerm, Formula } from "../dice/formula.ts";
import { emit } from "../extension/events.ts";
import type { HitDamage } from "../extension/roll-events.ts";
import type { Rules } from "../extension/rule.ts";
import { criticalPlan, type CriticalPlan } from "./damage-roll.ts";
import type { TestResult } from "./test.ts";

/** The chance of each value. */
export type Odds = Map<number, number>;

export interface Attack {
  bonus: number;
  ac: number;
  mode: TestResult["mode"];
  damage: Formula;
  spell: boolean;
}

/** One way for an attack to land. `kind` is "hit", "critical", or the rule that changed a hit. */
export interface Landing {
  kind: string;
  chance: number;
  damage: Odds;
}

/** The most that an attack's dice may show, which keeps the exact sums quick. */
export const MOST_PIPS = 240;

function gather(pairs: Iterable<[number, number]>): Odds {
  const odds: Odds = new Map();
  for (const [value, chance] of pairs) odds.set(value, (odds.get(value) ?? 0) + chance);
  return odds;
}

const changed = (odds: Odds, change: (value: number) => number) =>
  gather([...odds].map(([value, chance]) => [change(value), chance]));
const weighted = (odds: Odds, weight: number) =>
  [...odds].map(([value, chance]): [number, number] => [value, chance * weight]);
export const facesUpTo = (faces: number) => Array.from({ length: faces }, (_, index) => index + 1);

function added(all: Odds[]): Odds {
  return all.reduce(
    (total, next) =>
      gather(
        [...next].flatMap(([value, chance]) =>
          weighted(
            changed(total, (one) => one + value),
            chance,
          ),
        ),
      ),
    new Map([[0, 1]]),
  );
}

/** With faces left out, the chances come to less than 1. */
function die(faces: number, shows = (_face: number) => true): Odds {
  return new Map(facesUpTo(faces).flatMap((face) => (shows(face) ? [[face, 1 / faces]] : [])));
}

/** The size of each die. */
const sizesOf = (terms: readonly DiceTerm[]) =>
  terms.flatMap(({ count, faces }) => Array<number>(Math.abs(count)).fill(faces));
const rolled = (terms: readonly DiceTerm[]) => added(sizesOf(terms).map((faces) => die(faces)));

/** The sum of some dice, less those whose count is negative. */
export function sumOdds(terms: readonly DiceTerm[]): Odds {
  return added(terms.map((term) => changed(rolled([term]), (value) => value * Math.sign(term.count))));
}

/** The first of the dice furthest under their average is rolled again. With none under, the roller keeps them all. */
function withReroll(terms: readonly DiceTerm[]): Odds {
  const sizes = sizesOf(terms);
  const gain = (faces: number, face: number) => (faces + 1) / 2 - face;
  const kept = added(sizes.map((faces) => die(faces, (face) => gain(faces, face) <= 0)));
  const rerolled = sizes.flatMap((size, worst) =>
    [...die(size, (face) => gain(size, face) > 0)].flatMap(([low, chance]) => {
      const others = sizes.map((faces, index) =>
        die(faces, (face) => index === worst || gain(faces, face) < gain(size, low) + (index > worst ? 0.25 : 0)),
      );
      return weighted(added(others), chance);
    }),
  );
  return gather([...kept, ...rerolled]);
}

function damageOdds({ dice, flat }: Formula, plan: CriticalPlan | undefined, hit: HitDamage): Odds {
  const own = dice.filter(({ count }) => count > 0);
  const first = (plan?.reroll ? withReroll : rolled)(plan?.rolled ?? own);
  const total = added([
    changed(first, (value) => value * (plan?.times ?? 1)),
    rolled([...(plan?.extra ?? []), ...hit.extraRolls.flatMap(() => own)]),
    sumOdds(dice.filter(({ count }) => count < 0)),
  ]);
  const bonus = flat + sum((plan?.bonus ?? []).map(({ value }) => value));
  return changed(total, (value) =>
    hit.factors.reduce((amount, factor) => Math.floor(amount * factor.value), Math.max(value + bonus, 0)),
  );
}

function faceChance(face: number, mode: Attack["mode"]): number {
  return { normal: 20, advantage: 2 * face - 1, disadvantage: 41 - 2 * face }[mode] / 400;
}

/** Every way that an attack can land on a creature with no defenses. The chance that is left is a miss. */
export function attackOdds({ bonus, ac, mode, damage, spell }: Attack, rules: Rules): Landing[] {
  if (sum(sizesOf(damage.dice)) > MOST_PIPS) throw new Refusal("tooManyPips", { limit: MOST_PIPS });
  const part = { dice: damage.dice.filter(({ count }) => count > 0), flat: damage.flat };
  const landings = new Map<string, Landing>();
  for (const face of facesUpTo(20)) {
    const [critical, margin] = [face === 20, face + bonus - ac];
    if (!critical && (face === 1 || margin < 0)) continue;
    const hit = emit(rules, "hit", { margin, critical, extraRolls: [], factors: [] });
    const sources = [...hit.factors.map(({ source }) => source), ...hit.extraRolls];
    const key = critical ? "critical" : sources.join() || "hit";
    const plan = critical ? criticalPlan(part, { spell, bypasses: [], parts: [] }, rules) : undefined;
    const landing = landings.get(key) ?? {
      kind: critical ? key : (sources[0] ?? key),
      chance: 0,
      damage: damageOdds(damage, plan, hit),
    };
    landings.set(key, { ...landing, chance: landing.chance + faceChance(face, mode) });
  }
  return [...landings.values()];
}

export function meanOf(odds: Odds): number {
  return sum([...odds].map(([value, chance]) => value * chance));
}

/** The damage of one attack, with a miss as none. */
export function meanDamage(landings: readonly Landing[]): number {
  return sum(landings.map(({ chance, damage }) => chance * meanOf(damage)));
}
