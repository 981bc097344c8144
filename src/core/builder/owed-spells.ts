import type { ItemOf } from "../model/state.ts";
import { identifierOf } from "../creature/values.ts";
import { spellsGivenBy } from "./giver.ts";
import { newEntry } from "./ledger.ts";
import { withTable } from "./level-up.ts";
import { getsWholeList, highestSpell, learn } from "./spells.ts";
import type { Work } from "./work.ts";

/** The level at which a class gives a spell with no pick, and how the spell is then held. */
function owedBy(work: Work, of: ItemOf<"class">, spell: ItemOf<"spell">) {
  const given = spellsGivenBy(work, of).find(({ name }) => name === spell.name);
  if (given) return { level: given.level, mode: "known" as const };
  if (!getsWholeList(of) || !spell.system.level || !spell.system.classes.includes(identifierOf(of))) return undefined;
  const levels = Array.from({ length: of.system.levels }, (_, index) => index + 1);
  const level = levels.find((at) => highestSpell(of, at) >= spell.system.level);
  return level === undefined ? undefined : { level, mode: "prepared" as const };
}

/** A character holds each spell once. When its source goes, it stays as the spell of any class that gives it too. */
export function keepOwedSpells(work: Work): void {
  const lost = work.brief.actor.items
    .filter(({ type, name }) => type === "spell" && !work.owned(type, name))
    .flatMap(({ name }) => work.library.find("spell", name) ?? []);
  const newest = work.brief.task === "up" ? work.ledger.at(-1) : undefined;
  for (const of of work.all("class").map((held) => withTable(work, held))) {
    for (const spell of lost) {
      const owed = owedBy(work, of, spell);
      if (!owed || work.owned("spell", spell.name)) continue;
      const recorded = work.ledger.find((entry) => entry.class === identifierOf(of) && entry.levels === owed.level);
      // After a trade it goes with the new level, so that losing that level gives the traded spell back as it was.
      work.entry = newest ?? recorded ?? newEntry("level");
      learn(work, spell, of, { mode: owed.mode });
    }
  }
}
