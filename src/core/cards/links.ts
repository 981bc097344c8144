import type { DamageRoll } from "./card.ts";
import type { RollRequest } from "./request.ts";
import { ABILITIES, DAMAGE_TYPES, SKILLS } from "../model/config.ts";
import { parseFormula } from "../dice/formula.ts";
import { keysOf } from "../base/numbers.ts";
import { Refusal } from "../base/text.ts";

export type Link = { roll: RollRequest } | { damage: DamageRoll };

/** Gives the name of an ability or a skill, so that a link may use either that or its id. */
export type Namer = (kind: "source" | "skill", id: string) => string;

export const squashed = (words: string) => words.toLowerCase().replace(/[^\p{L}\d]/gu, "");

function rollLink(command: string, body: string, nameOf: Namer): RollRequest {
  const dc = /(?:\bdc\s*=?\s*|\s)(\d+)(?!\S)/i.exec(` ${body}`)?.[1];
  const rest = body.replace(/\b(?:dc|ability|skill)\s*=|\bdc(?=[\s\d])|\d+/gi, " ").toLowerCase();
  const words = rest.split(/[^\p{L}]+/u);
  const named = (kind: "source" | "skill") => (id: string) =>
    words.includes(id) || squashed(rest).includes(squashed(nameOf(kind, id)));
  const [ability, skill] = [ABILITIES.find(named("source")), keysOf(SKILLS).find(named("skill"))];
  const target = dc === undefined ? {} : { dc: Number(dc) };
  if (command === "save" && ability) return { kind: "save", ability, ...target };
  if (command !== "save" && (ability ?? skill)) return { kind: "check", ability, skill, ...target };
  throw new Refusal("linkRoll", { body });
}

function damageLink(healing: boolean, body: string): DamageRoll {
  const parts = body.split(/[,&]/).map((part) => {
    const type = DAMAGE_TYPES.find((known) => part.toLowerCase().includes(known)) ?? ("" as const);
    const { dice, flat } = parseFormula(
      part.replace(new RegExp(`\\b(?:(?:type|formula)=|${type || "healing"}\\b)`, "gi"), ""),
      {},
    );
    return { type, dice, modifiers: flat ? [{ source: "bonus", value: flat }] : [] };
  });
  return { healing: healing || undefined, bypasses: [], parts };
}

/** Reads `/check athletics 15`, `/save ability=dex dc=13`, `/damage 2d6 fire, 1d4 poison` or `/heal 2d4 + 2`. */
export function readLink(command: string, body: string, nameOf: Namer): Link {
  return command === "damage" || command === "heal"
    ? { damage: damageLink(command === "heal", body) }
    : { roll: rollLink(command, body, nameOf) };
}
