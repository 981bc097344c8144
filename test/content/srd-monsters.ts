import { DAMAGE_TYPES } from "../../src/core/model/config.ts";
import { type Monster, readSrd } from "./srd.ts";

export interface Entry {
  name: string;
  desc: string;
  usage?: { type: string; times?: number; min_value?: number };
  spellcasting?: {
    level?: number;
    ability: { index: string };
    dc?: number;
    modifier?: number;
    slots?: Record<string, number>;
    spells: { name: string; usage?: { type: string; times?: number } }[];
  };
}

type Lists = Partial<Record<"special_abilities" | "actions" | "reactions" | "legendary_actions", Entry[]>>;
export type StatBlock = Omit<Monster, keyof Lists | "armor_class"> &
  Lists & { armor_class: { type: string; value: number }[] };

export const statBlocks = readSrd<StatBlock>("monsters");

/** Traits, actions and reactions: all but the legendary actions. */
export function entriesOf({ special_abilities = [], actions = [], reactions = [] }: StatBlock): Entry[] {
  return [...special_abilities, ...actions, ...reactions];
}

// The readers below go by the prose, which is more reliable than the figures beside it.

const DAMAGE = new RegExp(
  String.raw`(?:\((\d+d\d+(?: ?[+-] ?\d+)?)\)|(\d+)) (${DAMAGE_TYPES.join("|")})(?: or \w+)? damage`,
  "g",
);

/** Such as "2d6 + 4 slashing". */
export function damageIn(text: string): string[] {
  return [...text.matchAll(DAMAGE)].map(
    ([, dice, flat, type]) => `${dice?.replace(/ ?([+-]) ?/, " $1 ").replace("-", "−") ?? flat} ${type}`,
  );
}

/** Such as "dex 15". */
export function savesIn(text: string): string[] {
  return [...text.matchAll(/DC (\d+) (\w{3})\w+(?: or (\w{3})\w+)? saving throw/g)].flatMap(([, dc, ...abilities]) =>
    abilities.filter(Boolean).map((ability) => `${ability.toLowerCase()} ${dc}`),
  );
}

/** Such as "60 cone" and "90x5 line". */
export function conesAndLinesIn(text: string): string[] {
  return [...text.matchAll(/(\d+)-foot cone|(\d+)(?:-foot line that is| ft\. long and) (\d+)/g)].map(
    ([, cone, length, width]) => (cone ? `${cone} cone` : `${length}x${width} line`),
  );
}

/** An attack's plain use, then any two-handed and thrown ones, in the form of `attackLines`. */
export function attacksIn(text: string): string[] {
  const bonus = /(\+\d+) to hit/.exec(text)?.[1];
  if (!bonus || !text.includes("Hit:")) return [];
  const reach = /reach (\d+)/.exec(text)?.[1];
  const range = /ranged? (\d+(?:\/\d+)?)/.exec(text)?.[1];
  const [hit = ""] = text.slice(text.indexOf("Hit:")).split(/\. |, and |DC \d/);
  const [main = "", ...added] = hit.split(" plus ");
  const [first, second] = damageIn(main);
  const extra = added.flatMap((clause) => damageIn(clause).slice(0, 1));
  const poison = damageIn(/saving throw(?:, taking| or take) .*/.exec(text)?.[0] ?? "").slice(0, 1);
  const line = (distance: string, damage?: string) =>
    [bonus, `${distance} ft`, damage, ...extra, ...poison].filter(Boolean).join(", ");
  return [
    ...(reach ? [line(reach, first)] : []),
    ...(reach && hit.includes("two hands") ? [line(reach, second ?? damageIn(hit).at(-1))] : []),
    ...(range ? [line(range, hit.includes("at range") ? second : first)] : []),
  ];
}
