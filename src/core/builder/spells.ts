import type { ItemOf, SpellSystem } from "../model/state.ts";
import { sum } from "../base/numbers.ts";
import { text } from "../base/text.ts";
import { identifierOf } from "../creature/values.ts";
import { askedBy, offered, spellsGivenBy, type Due } from "./giver.ts";
import { offerTrade } from "./trade.ts";
import type { Work } from "./work.ts";

type Class = ItemOf<"class">;
type Spell = ItemOf<"spell">;

/** The highest spells that a class gives, as if the character had no other. */
export function highestSpell({ system: { caster } }: Class, levels: number): number {
  if (caster === "full" || caster === "pact") return Math.min(Math.ceil(levels / 2), caster === "pact" ? 5 : 9);
  const share = caster === "half" ? 2 : 3;
  return caster && levels >= share ? Math.ceil(levels / share / 2) : 0;
}

/** The spells of a list that the character lacks. */
export function unlearned(work: Work, of: Class | undefined, list: string, least: number, most: number): Spell[] {
  const more = offered(work, of, "");
  const known = new Set(work.all("spell").map(({ name }) => name));
  return work.library
    .all("spell")
    .filter(({ name, system }) => !known.has(name) && system.level >= least && system.level <= most)
    .filter(({ name, system }) => list === "any" || system.classes.includes(list) || more.includes(name))
    .toSorted((a, b) => a.system.level - b.system.level);
}

/** A spell is tied to the class that gave it, whatever other lists it is on. */
export function learn(
  work: Work,
  spell: Spell,
  of: Class | undefined,
  changes: Partial<SpellSystem> = {},
  id?: string,
): void {
  const tie = of && { ability: of.system.spellAbility, classes: [identifierOf(of)] };
  work.add(spell, { mode: "known", prepared: false, ...tie, ...changes }, id);
}

export function giveSpells(work: Work, due: Due): void {
  const { kind, values, count, amount, list } = due.grant;
  const of = due.class ?? work.library.all("class").find((item) => identifierOf(item) === list);
  for (const name of count ? [] : values) {
    const [held, entry] = [work.owned("spell", name), work.library.find("spell", name)];
    if (held?.system.mode === "prepared") {
      work.set("mode", "known", held);
      work.set("prepared", false, held);
    } else if (entry && !held) learn(work, entry, of);
  }
  if (!count) return;
  const top = due.class ? highestSpell(due.class, due.grant.level) : 1;
  const least = kind === "arcanum" ? amount : kind === "cantrip" || list === "any" ? 0 : 1;
  const most = kind === "arcanum" ? amount : kind === "cantrip" ? 0 : top;
  const open = unlearned(work, of, list || (of ? identifierOf(of) : "any"), least, most);
  for (const spell of work.askItems(
    askedBy(due, "spells"),
    open.filter(({ name }) => !values.length || values.includes(name)),
  )) {
    const innate = { mode: "innate", uses: { ...spell.system.uses, max: 1, per: "long" } } as const;
    learn(work, spell, of, kind === "arcanum" ? innate : kind === "book" ? { mode: "prepared" } : {});
  }
}

function gained({ system: { scale, levels } }: Class, column: string): number {
  const values = scale.find(({ id }) => id === column)?.values ?? [];
  return (Number(values[levels - 1]) || 0) - (Number(values[levels - 2]) || 0);
}

function spellsOf(work: Work, of: Class, mode: SpellSystem["mode"]): Spell[] {
  return work
    .all("spell")
    .filter(({ system }) => system.level > 0 && system.mode === mode && system.classes.includes(identifierOf(of)));
}

export function getsWholeList({ system: { prepares, advancement } }: Class): boolean {
  return prepares && !advancement.some(({ kind }) => kind === "book");
}

/** A class that prepares and has no spellbook gets its whole list, at each level that opens higher spells. */
export function fillList(work: Work, of: Class, levels: number): void {
  const top = highestSpell(of, levels);
  if (!getsWholeList(of) || top === highestSpell(of, levels - 1)) return;
  for (const spell of unlearned(work, of, identifierOf(of), 1, top))
    if (!work.isHidden(spell)) learn(work, spell, of, { mode: "prepared" });
}

/** The cantrips and spells that a class's table gives at its newest level. */
export function giveTableSpells(work: Work, of: Class): void {
  const { levels, prepares, advancement } = of.system;
  const [list, top] = [identifierOf(of), highestSpell(of, levels)];
  const asked = (kind: string, count: number) =>
    ({
      key: `class:${list}:${kind}:${levels}`,
      step: "spells",
      label: text(`builder.ask.${kind}`),
      from: { name: of.name, level: levels },
      count,
    }) as const;

  for (const spell of work.askItems(asked("cantrip", gained(of, "cantripsKnown")), unlearned(work, of, list, 0, 0)))
    learn(work, spell, of);
  if (prepares) return fillList(work, of, levels);
  // A bard's Magical Secrets are among the spells that the table counts.
  const picked = sum(advancement.map(({ kind, level, count }) => (kind === "spell" && level === levels ? count : 0)));
  const open = unlearned(work, of, list, 1, top);
  const given = spellsGivenBy(work, of).map(({ name }) => name);
  const chosen = spellsOf(work, of, "known").filter(({ name }) => !given.includes(name));
  const traded = offerTrade(work, asked("tradeSpell", 1), chosen);
  for (const spell of work.askItems(asked("spell", gained(of, "spellsKnown") - picked + traded), open))
    learn(work, spell, of);
}

/** A class's spells that need preparing, and how many more of them it may prepare. */
export function preparation(work: Work, of: Class): { spells: Spell[]; room: number } {
  const { prepares, spellAbility, caster, levels } = of.system;
  if (!prepares || !spellAbility) return { spells: [], room: 0 };
  const spells = spellsOf(work, of, "prepared").toSorted((a, b) => a.system.level - b.system.level);
  const most = Math.max(work.modifier(spellAbility) + Math.floor(caster === "half" ? levels / 2 : levels), 1);
  return { spells, room: most - spells.filter(({ system }) => system.prepared).length };
}

export function askToPrepare(work: Work, of: Class): void {
  const { spells, room } = preparation(work, of);
  const asked = {
    key: `class:${identifierOf(of)}:prepare`,
    label: text("builder.ask.prepare"),
    from: { name: of.name },
    count: Math.max(room, 0),
  };
  for (const spell of work.askItems(
    { ...asked, step: "spells" },
    spells.filter(({ system }) => !system.prepared),
  )) {
    work.set("prepared", true, spell);
  }
}
