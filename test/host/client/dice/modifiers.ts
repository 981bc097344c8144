import { unimplemented } from "../strict.ts";

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
  success?: boolean;
  failure?: boolean;
  count?: number;
}

interface Modified {
  results: DieResult[];
  faces?: number;
  /** Adds one more result. Pools cannot. */
  roll?: () => DieResult;
}

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export const sumOf = (results: DieResult[]): number =>
  results.reduce((total, { active, count, result }) => total + (active ? (count ?? result) : 0), 0);

export function applyModifier(modifier: string, { results, faces = 0, roll }: Modified): void {
  const [, name = "", first, sign, second] = /^([a-z]+)(\d+)?(?:([<>]=?|=)(\d+))?$/.exec(modifier.toLowerCase()) ?? [];
  const active = results.filter((entry) => entry.active);
  const amount = Number(first ?? 1);
  const target = Number(second ?? first ?? (/^(x|cs)/.test(name) ? faces : 1));
  const matches = ({ result }: DieResult) => COMPARISONS[sign ?? "="]!(result, target);

  if (/^(k|kh|kl|d|dl|dh)$/.test(name)) {
    const worstFirst = active.toSorted((a, b) =>
      name === "kl" || name === "dh" ? b.result - a.result : a.result - b.result,
    );
    const dropped = name.startsWith("k") ? Math.max(0, active.length - amount) : amount;
    for (const entry of worstFirst.slice(0, dropped)) Object.assign(entry, { active: false, discarded: true });
  } else if (/^(r|rr|x|xo)$/.test(name) && roll) {
    let allowance = sign && first ? amount : Infinity;
    for (const entry of active) {
      if (!matches(entry) || allowance-- <= 0) continue;
      if (active.length > 1000) throw new Error(`The modifier "${modifier}" never ends.`);
      Object.assign(entry, name.startsWith("r") ? { active: false, rerolled: true } : { exploded: true });
      const extra = roll();
      if (name === "rr" || name === "x") active.push(extra);
    }
  } else if (name === "min" || name === "max") {
    const beyond = active.filter(({ result }) => (name === "min" ? result < amount : result > amount));
    for (const entry of beyond) Object.assign(entry, { count: amount, rerolled: true });
  } else if (name === "cs" || name === "cf") {
    for (const entry of active) {
      Object.assign(entry, { [name === "cs" ? "success" : "failure"]: matches(entry), count: Number(matches(entry)) });
    }
  } else {
    unimplemented(`the dice modifier "${modifier}"`);
  }
}
