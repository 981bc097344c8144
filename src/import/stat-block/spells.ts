import { abilityModifier, proficiencyBonus } from "../../core/creature/abilities.ts";
import { deepCopy } from "../../core/builder/work.ts";
import { ABILITIES, SLOT_KEYS, type Ability } from "../../core/model/config.ts";
import { idFrom } from "../../core/base/ids.ts";
import type { ActorState, ItemOf } from "../../core/model/state.ts";
import { asCast, upcast } from "../../core/magic/upcast.ts";
import { oneOf } from "../imported.ts";
import type { Shelf } from "../shelf.ts";
import type { Reading } from "./actions.ts";
import { found } from "./clauses.ts";

const LIST =
  /(?:cantrips? ?\(at will\)|at will|(\d{1,2}) ?\/ ?day(?: each)?|([1-9])(?:st|nd|rd|th)(?:-([1-9])(?:st|nd|rd|th))?[ -]level ?\((?:(\d)[^()]{0,20} slots?|at will)\)) ?:/g;

/** The printed DC and attack bonus hold, even where the ability does not explain them. */
function fix(actor: ActorState, spell: ItemOf<"spell">, words: string): void {
  const ability = spell.system.ability || "int";
  const own = abilityModifier(actor, ability) + proficiencyBonus(actor);
  const dc = /save dc ?(\d{1,2})/.exec(words)?.[1];
  const attack = /\+ ?(\d{1,2}) to hit/.exec(words)?.[1];
  for (const action of spell.system.actions) {
    if (dc && action.save.ability && !action.save.dc && Number(dc) !== 8 + own) action.save.dc = dc;
    if (attack && action.kind === "attack" && Number(attack) !== own) action.fixedAttack = Number(attack);
  }
}

function abilityIn(words: string): Ability | undefined {
  return oneOf(ABILITIES, /\b(int|wis|cha|con|str|dex)(?:elligence|dom|risma|stitution|ength|terity)/.exec(words)?.[1]);
}

/** A copy of the spell that is named, at the level of its version, and any remark that is left over. */
function spellIn(given: string, shelf: Shelf) {
  const [, name = "", remark = ""] = /^(?:and |or )?([^(.]*)(.*)$/.exec(given.trim()) ?? [];
  const entry = shelf("spell", name);
  if (entry?.type !== "spell") return { rest: name.trim() };
  const spell = deepCopy(entry);
  const [version = "", named = 0] = /^\(level ([1-9]) version\)/.exec(remark) ?? [];
  const level = spell.system.level && Math.max(Number(named), spell.system.level);
  spell.system.actions = spell.system.actions.map((action) =>
    upcast(action, Math.floor((level - spell.system.level) / action.scaleEvery)),
  );
  return { spell, level, rest: remark.slice(version.length).replace(/^\. ?/, "") };
}

/** "The dragon casts Fear, using the same ability" rolls that spell, and spends the entry's own uses. */
export function castIn(actor: ActorState, words: string, shelf: Shelf): Reading | undefined {
  const match = /^[^.]{0,80}?\bcasts? (?:the )?([^.]{3,200})/.exec(words);
  const names =
    match?.[1]?.split(/,| or | and (?!good|drink)| spell\b| on | in response| twice| using| requiring/) ?? [];
  const casting = actor.items.find(({ name }) => /spellcasting/i.test(name))?.system.description.toLowerCase() ?? "";
  const ability = abilityIn(words) ?? (actor.system.attributes.spellcasting || "int");
  const actions = names.flatMap((name) => {
    const { spell, level = 0 } = spellIn(name, shelf);
    if (!spell) return [];
    spell.system.ability = ability;
    fix(actor, spell, `${words} ${casting}`);
    return spell.system.actions.map((action) =>
      asCast({ ...action, ability: action.ability || ability }, spell, level),
    );
  });
  const figures = [...words.matchAll(/save dc ?\d+|\+ ?\d+ to hit/g)].map((figure) => found(figure, 0));
  return actions.length ? { actions, used: figures } : undefined;
}

/** Gives the actor the spells that an entry lists, and returns the words that name none of ours. `words` are in lower case. */
export function readSpells(actor: ActorState, words: string, shelf: Shelf): string[] | undefined {
  const lists = [...words.matchAll(LIST)];
  if (!lists.length) return undefined;
  const { attributes, details, spells } = actor.system;
  const ability = abilityIn(words) ?? "int";
  const level = Number(/(\d{1,2})(?:st|nd|rd|th)[- ]?level spellcaster/.exec(words)?.[1] ?? 0);
  attributes.spellcasting ||= ability;
  if (level) {
    details.casterLevel = Math.min(level, 20);
    for (const key of SLOT_KEYS) spells[key].max = 0;
  }
  return lists.flatMap((list, index) => {
    const [heading, daily, slot, highest, slots] = list;
    const key = highest ? "pact" : SLOT_KEYS[Number(slot) - 1];
    if (key && slots) spells[key].max = Number(slots);
    const names = words.slice(list.index + heading.length, lists[index + 1]?.index).split(/,(?![^(]{0,80}\))/);
    return names.flatMap((given) => {
      const { spell, rest } = spellIn(given, shelf);
      if (!spell) return rest || [];
      spell.id = idFrom(`spell ${actor.items.length}`);
      const isSlotted = (key && slots) || spell.system.level === 0;
      Object.assign(spell.system, { mode: isSlotted && !daily ? "known" : "innate", ability });
      if (daily) Object.assign(spell.system.uses, { max: Number(daily), per: "long" });
      fix(actor, spell, words);
      actor.items.push(spell);
      return rest || [];
    });
  });
}
