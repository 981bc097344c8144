import { deepCopy } from "../../core/builder/work.ts";
import { abilityModifier, proficiencyBonus } from "../../core/creature/abilities.ts";
import { ABILITIES } from "../../core/model/config.ts";
import { parseFormula, writeFormula } from "../../core/dice/formula.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { Action, DamagePart } from "../../core/model/action.ts";
import { ACTION, PART } from "../../core/model/initial.ts";
import { areaIn, chainFrom, damagesIn, effectsIn, found, saveIn, type Found } from "./clauses.ts";

const ATTACK = /(melee or ranged|melee|ranged)(?: (weapon|spell))? attack(?: roll)?:? ?([+-] ?\d{1,2})\b(?: to hit)?/;

/** The actions in an entry's words, and the stretches of those words that they stand for. */
export interface Reading {
  actions: Action[];
  used: Found<unknown>[];
}

/** An attack follows an ability where one explains its bonus, so that it changes with the creature. Else it is fixed. */
function fitted(actor: ActorState, attack: Action, bonus: number): Action {
  const [first, ...rest] = attack.parts;
  const damage = first && !first.saved ? parseFormula(first.formula) : undefined;
  const order = attack.style === "ranged" ? (["dex", ...ABILITIES] as const) : ABILITIES;
  const fitting = order.filter((id) => abilityModifier(actor, id) + proficiencyBonus(actor) === bonus);
  const whole = fitting.find((id) => damage?.dice.length && abilityModifier(actor, id) === damage.flat);
  if (whole && first && damage)
    return { ...attack, ability: whole, parts: [{ ...first, formula: writeFormula({ ...damage, flat: 0 }) }, ...rest] };
  const own = fitting[0] ? { ability: fitting[0] } : { fixedAttack: Math.max(bonus, 0), bonus: Math.min(bonus, 0) };
  return { ...attack, ...own, addModifier: false };
}

/** "or 8 (1d10 + 3) slashing damage if used with two hands", and any other damage that takes the first one's place. */
function alternative(words: string, damages: Found<DamagePart>[], main: Found<DamagePart>[]) {
  const other = damages.find(({ at }) => at >= (main.at(-1)?.end ?? Infinity));
  if (!other || !/^(?: in melee)?[, ]*or $/.test(words.slice(main.at(-1)?.end, other.at))) return undefined;
  const chain = chainFrom(words, damages, other.at);
  const when = words.slice(chain.at(-1)?.end).split(".")[0] ?? "";
  const shared = damages.find(
    ({ at }) => at > (chain.at(-1)?.end ?? 0) && /^[^.]*, plus $/.test(words.slice(chain.at(-1)?.end, at)),
  );
  const name = /two hands/.test(when) ? "Two-handed" : /at range/.test(when) ? "Ranged" : "Other damage";
  return { name, chain, shared: shared ? [shared] : [] };
}

function attacksIn(actor: ActorState, words: string, match: RegExpExecArray): Reading {
  const [, style, kind, digits = ""] = match;
  const damages = damagesIn(words);
  const save = saveIn(words);
  const hit = Math.max(words.search(/\bhit: /), match.index);
  const lead = chainFrom(words, damages, hit);
  // Damage that comes after a save, or sentences later, is not the hit's own.
  const main =
    lead[0] && lead[0].at < (save?.at ?? Infinity) && !/\. /.test(words.slice(hit, lead[0].at).replaceAll("ft. ", ""))
      ? lead
      : [];
  const other = alternative(words, damages, main);
  const saved = save ? savedDamage(words, damages, save) : [];
  const effects = effectsIn(words, save?.at ?? hit);
  const partsOf = (chain: Found<DamagePart>[]) => [
    ...[...chain, ...(other?.shared ?? [])].map(({ value }) => value),
    ...saved.map(({ value }) => ({ ...value, saved: true })),
  ];
  const reach = Number(/reach (\d{1,3})/.exec(words)?.[1] ?? 5);
  const [, near = "30", far = "0"] = /range (\d{1,4})(?: ?(?:ft\.?)? ?\/ ?(\d{1,4}))?/.exec(words) ?? [];
  const melee = { style: "melee", range: { value: reach, long: 0 } } as const;
  const ranged = { style: "ranged", range: { value: Number(near), long: Number(far) } } as const;
  const plain: Action = {
    ...deepCopy(ACTION),
    ...(style === "ranged" ? ranged : melee),
    spell: kind === "spell",
    parts: partsOf(main),
    save: save?.value ?? { ...ACTION.save },
    effects: effects?.value ?? [],
  };
  const forms = [plain];
  if (other)
    forms.push({ ...plain, ...(other.name === "Ranged" && ranged), name: other.name, parts: partsOf(other.chain) });
  if (style === "melee or ranged" && other?.name !== "Ranged") forms.push({ ...plain, ...ranged, name: "Ranged" });
  return {
    actions: forms.map((form) => fitted(actor, form, Number(digits.replace(" ", "")))),
    used: [
      found(match, 0),
      ...main,
      ...(other ? [...other.chain, ...other.shared] : []),
      ...saved,
      ...(save ? [save] : []),
    ],
  };
}

/** The damage that a save is against: in its own sentence or the next, and not dealt turn after turn. */
function savedDamage(words: string, damages: Found<DamagePart>[], save: Found<unknown>): Found<DamagePart>[] {
  const chain = chainFrom(words, damages, save.end);
  const [first] = chain;
  if (!first) return [];
  const between = words.slice(save.end, first.at).replaceAll("ft. ", "");
  const recurs = /^[^.]{0,30}(at the (start|end) of each|every|for each)/.test(words.slice(chain.at(-1)?.end));
  const isNear =
    between.split(". ").length < 2 ||
    /fail(s|ed|ure)[^.]*$/.test(between) ||
    /^[^.]*on a fail/.test(words.slice(first.end));
  return isNear && !recurs ? chain : [];
}

function saveAction(words: string, save: Found<Action["save"]>): Reading {
  const damage = savedDamage(words, damagesIn(words), save);
  const area = areaIn(words);
  const within = Number(/within (\d{1,4}) (?:feet|ft)/.exec(words)?.[1] ?? 5);
  const isPlaced = /\bpoint\b[^.]{0,40}within/.test(words);
  const action: Action = {
    ...deepCopy(ACTION),
    kind: "save",
    ability: "none",
    save: save.value,
    area: area ?? { ...ACTION.area },
    range: { value: area && !isPlaced ? 0 : within, long: 0 },
    magical: /\bmagic/.test(words),
    parts: damage.map(({ value }) => value),
    effects: effectsIn(words, save.at)?.value ?? [],
  };
  return { actions: [action], used: [save, ...damage] };
}

/** `words` are in lower case. */
export function actionsIn(actor: ActorState, words: string): Reading {
  const attack = ATTACK.exec(words);
  if (attack) return attacksIn(actor, words, attack);
  const save = saveIn(words);
  if (save) return saveAction(words, save);
  const damage = chainFrom(words, damagesIn(words), 0);
  const healing = /regains? \d{1,4} ?\( ?([1-9]\d? ?d ?[1-9]\d?(?: ?[+-] ?\d{1,3})?) ?\) hit points/.exec(words);
  const plain = { ...deepCopy(ACTION), ability: "none" } as const;
  if (healing) {
    const part = { ...PART, formula: writeFormula(parseFormula(healing[1] ?? "0")) };
    return { actions: [{ ...plain, kind: "healing", parts: [part] }], used: [found(healing, 0)] };
  }
  const isDealt = damage[0]?.value.formula.includes("d");
  return isDealt
    ? { actions: [{ ...plain, kind: "damage", parts: damage.map(({ value }) => value) }], used: damage }
    : { actions: [], used: [] };
}
