import { ABILITIES, CONDITIONS, DAMAGE_TYPES } from "../../core/model/config.ts";
import { parseFormula, writeFormula } from "../../core/dice/formula.ts";
import type { Action, DamagePart, EffectSource } from "../../core/model/action.ts";
import { EFFECT, PART } from "../../core/model/initial.ts";
import { oneOf } from "../imported.ts";

// Each reader takes an entry's words in lower case, and says where it found what it gives.

export interface Found<Value> {
  value: Value;
  at: number;
  end: number;
}

const DICE = "[1-9]\\d?\\s?d\\s?[1-9]\\d{0,2}(?:\\s?[+-]\\s?\\d{1,3})?";
const DAMAGE = new RegExp(
  `(?:\\b\\d{1,4} ?\\( ?(${DICE}) ?\\)|\\b(${DICE}|\\d{1,4})) ?(${DAMAGE_TYPES.join("|")})(?: damage)?`,
  "g",
);
const ABILITY = "(str|dex|con|int|wis|cha)[a-z]*";
const SAVE = new RegExp(`dc ?(\\d{1,2}) ${ABILITY} sav(?:ing throw|e)|${ABILITY} sav(?:ing throw|e): dc ?(\\d{1,2})`);
const NAMES = CONDITIONS.filter((id) => id !== "exhaustion").join("|");
const CONDITION = new RegExp(
  `(?<!(?:if|while|until|unless)(?: [\\w']+){1,3} )\\b(?:be|is|becomes?|falls?|has the|have the)(?: also| magically| knocked)? (${NAMES})(?:(?:,| and) (${NAMES}))?|\\band(?: is)? knocked (prone)`,
  "g",
);
/** Dice and DCs: whatever of them no reader has taken is marked. */
export const FIGURES = new RegExp(`(?:\\b\\d{1,4} ?\\( ?)?\\b${DICE}\\)?|\\bdc ?\\d+|[+-] ?\\d+ to hit`, "g");

export function found<Value>(match: RegExpExecArray, value: Value): Found<Value> {
  return { value, at: match.index, end: match.index + match[0].length };
}

export function damagesIn(words: string): Found<DamagePart>[] {
  return [...words.matchAll(DAMAGE)].map((match) => {
    const formula = writeFormula(parseFormula(match[1] ?? match[2] ?? "0"));
    return found(match, { ...PART, formula, type: oneOf(DAMAGE_TYPES, match[3]) ?? "" });
  });
}

/** The first damage after a place, and all that "plus" or "and" ties to it. */
export function chainFrom(words: string, damages: Found<DamagePart>[], from: number): Found<DamagePart>[] {
  const chain: Found<DamagePart>[] = [];
  for (const damage of damages.filter(({ at }) => at >= from)) {
    const last = chain.at(-1);
    if (last && !/^,? ?(plus|and|\+) $/.test(words.slice(last.end, damage.at))) break;
    if (last && /^ if\b/.test(words.slice(damage.end, damage.end + 4))) break;
    chain.push(damage);
  }
  return chain;
}

export function saveIn(words: string): Found<Action["save"]> | undefined {
  const match = SAVE.exec(words);
  const ability = oneOf(ABILITIES, match?.[2] ?? match?.[3]);
  if (!match || !ability) return undefined;
  const half = /half (as much|the|that)?\s?(\w+ )?damage|success: half/.test(words.slice(match.index));
  return found(match, { ability, dc: match[1] ?? match[4] ?? "", half });
}

export function areaIn(words: string): Action["area"] | undefined {
  const [, size, shape] =
    /(\d{1,4})[- ]?(?:foot|feet|ft\.?)(?:[- ]long,?(?: \d+[- ]foot[- ]?wide)?)?[- ]?(cone|cube|line|radius|sphere|emanation)/.exec(
      words,
    ) ?? [];
  const length = /line (?:of \w+ )?(?:that is )?(\d{1,4}) (?:feet|ft\.?) long/.exec(words)?.[1];
  const around = /(?:each|all|any) (?:[\w'-]+ ){1,10}?within (\d{1,4}) (?:feet|ft)/.exec(words)?.[1];
  const width = Number(/(\d{1,3})[- ](?:foot|feet|ft\.?)[- ]?wide/.exec(words)?.[1] ?? 5);
  if (size)
    return {
      shape: oneOf(["cone", "cube", "line"], shape) ?? (words.includes("cylinder") ? "cylinder" : "sphere"),
      size: Number(size),
      width,
    };
  if (length) return { shape: "line", size: Number(length), width };
  return around ? { shape: "sphere", size: Number(around), width } : undefined;
}

function lastsIn(words: string): EffectSource["lasts"] {
  const [, amount, unit] = /\b(?:for|after) ([1-9]\d?) (round|minute|hour|day)/.exec(words) ?? [];
  const [, moment, whose] = /until the (start|end) of (.{1,40}?) next turn/.exec(words) ?? [];
  const span = oneOf(["round", "minute", "hour", "day"], unit);
  if (!moment) return span ? { amount: Number(amount), unit: span } : { ...EFFECT.lasts };
  const isBearer = /^(its|their|the (target|creature)'s)$/.test(whose ?? "");
  return { amount: 1, unit: `${isBearer ? "bearer" : "maker"}${moment === "start" ? "Start" : "End"}` };
}

/** The conditions that one sentence gives. A later sentence's hang on something more, which is the DM's to judge. */
export function effectsIn(words: string, from: number): Found<EffectSource[]> | undefined {
  const rest = words.slice(from);
  const [first] = rest.matchAll(CONDITION);
  if (!first) return undefined;
  const sentence = rest.slice(first.index).split(/\.(?: |$)/)[0] ?? "";
  const named = [...sentence.matchAll(CONDITION)].flatMap((match) => match.slice(1));
  const conditions = CONDITIONS.filter((id) => named.includes(id));
  if (conditions.includes("grappled") && /grapple ends, (it|the \w+) (is|has the) restrained/.test(rest))
    conditions.push("restrained");
  const repeatSave = /repeats? the sav(e|ing throw)[^.]{0,60}end of each of its turns/.test(rest);
  const lasts = lastsIn(repeatSave && !/\b(for|until)\b/.test(sentence) ? rest : sentence);
  const value = [{ ...EFFECT, bonuses: [], conditions: [...new Set(conditions)], lasts, repeatSave }];
  return { value, at: from + first.index, end: from + first.index + first[0].length };
}
