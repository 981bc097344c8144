import { abilityModifier, proficiencyBonus } from "../../core/creature/abilities.ts";
import { bonus } from "../../core/creature/conditions.ts";
import * as config from "../../core/model/config.ts";
import { parseFormula, writeFormula } from "../../core/dice/formula.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { Bonus } from "../../core/model/bonus.ts";
import { clamp, keysOf } from "../../core/base/numbers.ts";
import { Refusal } from "../../core/base/text.ts";
import { oneOf } from "../imported.ts";
import { abilitiesNamed, KIND, type Label, type Layout } from "./layout.ts";

const SIZES = { tiny: "tiny", small: "sm", medium: "med", large: "lg", huge: "huge", gargantuan: "grg" } as const;
/** Where a skill's name does not start with its id. */
const SKILL_NAMES = { intimidation: "itm", perception: "prc", performance: "prf", sleight: "slt" } as const;
const NOTHING = /^(-+|—|none)?$/i;

/** Reads a field into the actor, and gives the words of it that were not understood. */
type Reader = (actor: ActorState, value: string, extra: Bonus[]) => string[];

const signedNumber = (digits = "") => clamp(Number(digits.replace(" ", "")), -100, 100);

/** The items of a list that `read` does not take. Commas inside brackets do not divide. */
function eachOf(list: string, read: (item: string) => unknown): string[] {
  const items = list.split(/[,;](?![^(]{0,80}\))/).map((item) => item.trim());
  return items.filter((item) => !NOTHING.test(item) && !read(item.toLowerCase()));
}

/** A printed save that proficiency does not explain keeps its number through a bonus. */
export function setSave(actor: ActorState, id: config.Ability, total: number, extra: Bonus[]): void {
  const over = total - abilityModifier(actor, id);
  const proficient = Number(over >= proficiencyBonus(actor));
  const rest = over - proficient * proficiencyBonus(actor);
  actor.system.abilities[id].proficient = proficient;
  if (rest) extra.push({ ...bonus("roll", "save", id), value: String(rest) });
}

const defenses =
  (trait: "dr" | "di" | "dv"): Reader =>
  ({ system: { traits } }, value) =>
    value.split(";").flatMap((clause) => {
      const [kinds = "", unless = ""] = clause.split(/(?=\b(?:from |that is )non-?magical)/i);
      const given = [/non-?magical/i, /silver/i, /adamantine/i].map((word) => word.test(unless));
      traits[trait].bypasses.push(
        ...config.BYPASSES.filter((id, at) => given[at] && !traits[trait].bypasses.includes(id)),
      );
      return eachOf(kinds.replace(/\band\b/gi, ","), (item) => {
        const type = oneOf(config.DAMAGE_TYPES, item.replace(/ damage$/, ""));
        const condition = trait === "di" ? oneOf(config.CONDITIONS, item) : undefined;
        if (type && !traits[trait].value.includes(type)) traits[trait].value.push(type);
        if (condition && !traits.ci.value.includes(condition)) traits.ci.value.push(condition);
        return type ?? condition;
      });
    });

/** In the order in which they are read: the challenge gives the proficiency bonus. */
export const READERS: Record<Label, Reader> = {
  challenge({ system }, value) {
    const [, whole, under = "1"] =
      /^(\d{1,2})(?: ?\/ ?([248]))?(?![\d/])/.exec(
        value.replace(/^0?\.(5|25|125)\b/, (fraction) => `1/${1 / Number(fraction)}`),
      ) ?? [];
    system.details.cr = Math.min(Number(whole ?? 0) / Number(under), 30);
    return whole && Number(whole) <= 30 ? [] : [value];
  },
  proficiency: (actor, value) => (Number.parseInt(value) === proficiencyBonus(actor) ? [] : [value]),
  ac(actor, value) {
    const [, total, rest = ""] = /^(\d{1,2})\b ?(?:\([^()\d]*\))?(.*)$/.exec(value) ?? [];
    if (!total) throw new Refusal("statBlockField", { field: "Armor Class", value: value.slice(0, 80) });
    const natural = Number(total) - abilityModifier(actor, "dex");
    Object.assign(
      actor.system.attributes.ac,
      natural < 0 ? { flat: Number(total) } : { natural: natural === 10 ? null : Math.min(natural, 100) },
    );
    return rest.trim() ? [rest.trim()] : [];
  },
  hp({ system: { attributes, details } }, value) {
    const [, total, count, faces, flat = "", rest = ""] =
      /^(\d{1,3}(?:,\d{3})|\d{1,6})\b ?(?:\( ?([1-9]\d{0,2}) ?d ?([1-9]\d?) ?([+-] ?\d{1,5})? ?\))?(.*)$/i.exec(
        value,
      ) ?? [];
    const max = Number(total?.replace(",", ""));
    if (!max) throw new Refusal("statBlockField", { field: "Hit Points", value: value.slice(0, 80) });
    attributes.hp = {
      value: max,
      max,
      temp: 0,
      formula: count ? writeFormula(parseFormula(`${count}d${faces}${flat}`)) : "",
    };
    attributes.hd.faces = Number(faces ?? 8);
    details.level = Math.min(Number(count ?? 1), 100);
    return rest.trim() ? [rest.trim()] : [];
  },
  initiative(actor, value) {
    const total = /^[+-] ?\d+/.exec(value)?.[0];
    if (total)
      actor.system.attributes.init.bonus = clamp(signedNumber(total) - abilityModifier(actor, "dex"), -100, 100);
    return total ? [] : [value];
  },
  speed({ system: { attributes } }, value) {
    attributes.movement.walk = 0;
    attributes.movement.hover = /\bhover\b/i.test(value);
    return eachOf(value, (item) => {
      const [, named = "walk", feet, rest] =
        /^(?:([a-z]+) )?(\d{1,4}) ?(?:ft\.?|feet|')? ?(?:\(hover\))?(.*)$/.exec(item) ?? [];
      const kind = oneOf(config.MOVEMENTS, named);
      if (kind && feet) attributes.movement[kind] ||= Number(feet);
      return kind && feet && !rest;
    });
  },
  saves: (actor, value, extra) =>
    eachOf(value, (item) => {
      const [, named, total] = /^([a-z]{3})[a-z]* ?([+-] ?\d+)$/.exec(item) ?? [];
      const id = oneOf(config.ABILITIES, named);
      if (id) setSave(actor, id, signedNumber(total), extra);
      return id;
    }),
  skills: (actor, value) =>
    eachOf(value, (item) => {
      const [, named = "", total] = /^([a-z]+)[a-z ]*([+-] ?\d+)$/.exec(item) ?? [];
      const id =
        Object.entries(SKILL_NAMES).find(([name]) => name === named)?.[1] ??
        oneOf(keysOf(config.SKILLS), named.slice(0, 3));
      if (!id) return false;
      const over = signedNumber(total) - abilityModifier(actor, config.SKILLS[id]);
      const level = clamp(Math.floor(over / proficiencyBonus(actor)), 0, 2);
      return (actor.system.skills[id] = {
        value: level,
        bonus: clamp(over - level * proficiencyBonus(actor), -100, 100),
      });
    }),
  vulnerable: defenses("dv"),
  resistant: defenses("dr"),
  immune: defenses("di"),
  conditions: defenses("di"),
  gear: (_actor, value) => (NOTHING.test(value) ? [] : [value]),
  senses: ({ system }, value) =>
    eachOf(value, (item) => {
      const [, named, feet, rest] = /^([a-z]+) (\d{1,4}) ?(?:ft\.?|feet|')?(.*)$/.exec(item) ?? [];
      const sense = oneOf(config.SENSES, named);
      if (sense) system.attributes.senses[sense] = Number(feet);
      return sense ? !rest : /^passive perception:? \d+$/.test(item);
    }),
  languages({ system }, value) {
    system.traits.languages = NOTHING.test(value) ? "" : value;
    return [];
  },
};

export function readKind({ system }: ActorState, kind: string): string[] {
  const [lead, size = "", other = ""] = KIND.exec(kind) ?? [];
  const [type = "", ...alignment] = kind.slice(lead?.length).split(/,(?![^(]*\))/);
  system.traits.size = Object.entries(SIZES).find(([name]) => name === size.toLowerCase())?.[1] ?? "med";
  system.details.type = type.trim().toLowerCase();
  system.details.alignment = alignment.join(",").trim().toLowerCase();
  return other ? [other.trim()] : [];
}

/** Each ability has a score, in 2014's layout a modifier too, and in 2024's also a save. Gives the saves. */
export function readScores(actor: ActorState, { scores }: Layout): [config.Ability, number][] {
  const numbers = (scores.match(/[+-]? ?\d+/g) ?? []).map((digits) => Number(digits.replace(" ", "")));
  const named = [...new Set(abilitiesNamed(scores).flatMap((word) => oneOf(config.ABILITIES, word) ?? []))];
  const each = numbers.length / config.ABILITIES.length;
  // A table may print its modifiers in a row of their own, under the scores.
  const inRows = each === 2 && !/[+-]/.test((scores.match(/[+-]? ?\d+/g) ?? []).slice(0, 6).join(""));
  const rows = named.map((id, at) => ({
    id,
    row: inRows ? [numbers[at], numbers[at + 6]] : numbers.slice(at * each, (at + 1) * each),
  }));
  const fits = rows.every(({ row: [score = -1] }) => score >= 0 && score <= 30);
  if (named.length < 6 || ![1, 2, 3].includes(each) || !fits) throw new Refusal("statBlockScores");
  for (const { id, row } of rows) actor.system.abilities[id].value = row[0] ?? 10;
  const wrong = rows.find(({ id, row }) => row[1] !== undefined && Math.abs(row[1] - abilityModifier(actor, id)) > 1);
  if (wrong)
    throw new Refusal("statBlockModifier", {
      ability: wrong.id.toUpperCase(),
      score: wrong.row[0] ?? 0,
      modifier: wrong.row[1] ?? 0,
    });
  return rows.flatMap(({ id, row }) =>
    row[2] === undefined ? [] : [[id, clamp(row[2], -100, 100)] as [config.Ability, number]],
  );
}
