import { text } from "../base/text.ts";
import { identifierOf } from "../creature/values.ts";
import { emit } from "../extension/events.ts";
import type { ItemOf } from "../model/state.ts";
import { applyGrants } from "./give.ts";
import { dueFrom, followedBy, offered, subclassOf } from "./giver.ts";
import { newEntry, type LedgerEntry } from "./ledger.ts";
import { takeBackLevel } from "./level-down.ts";
import { withTable } from "./level-up.ts";
import { retrain } from "./origins.ts";
import { classToChange, isFollowed } from "./progress.ts";
import { fillList, getsWholeList, highestSpell, learn, unlearned } from "./spells.ts";
import { dropUnrecorded } from "./unrecorded.ts";
import type { Work } from "./work.ts";

type Class = ItemOf<"class">;
type Subclass = ItemOf<"subclass">;

function dropSubclass(work: Work, of: Class, old: Subclass, levels: LedgerEntry[]): void {
  const recorded = levels.some(({ ofSubclass }) => ofSubclass.includes(old.id));
  const covered = levels
    .filter(({ ofSubclass, edits }) => ofSubclass.some((id) => id !== old.id) || edits.some((edit) => edit.ofSubclass))
    .map((entry) => entry.levels);
  for (const entry of levels.toReversed()) {
    const { items, edits, ofSubclass } = entry;
    takeBackLevel(work, { ...newEntry("level"), items: ofSubclass, edits: edits.filter((edit) => edit.ofSubclass) });
    entry.items = items.filter((id) => !ofSubclass.includes(id));
    entry.edits = edits.filter((edit) => !edit.ofSubclass);
    entry.ofSubclass = [];
  }
  // A character who had the subclass before the builder first gave a level has only the later levels on record.
  if (!recorded || isFollowed(work.actor, of, old))
    dropUnrecorded(work, of, old, (level) => level <= of.system.levels && !covered.includes(level));
  work.remove([old.id]);
  retrain(work);
}

/** Spells that only the old subclass had opened to the class are traded for others. */
function replaceOffered(work: Work, of: Class, old: Subclass, levels: LedgerEntry[]): void {
  const list = identifierOf(of);
  const opened = old.system.advancement.flatMap(({ kind, name, values }) => (kind === "offer" && !name ? values : []));
  const otherLists = work
    .all("class")
    .map(identifierOf)
    .filter((id) => id !== list);
  const lost = work
    .all("spell")
    .filter(({ name }) => opened.includes(name) && !offered(work, of, "").includes(name))
    .filter(({ name }) => !work.library.find("spell", name)?.system.classes.includes(list))
    .filter(({ system: { classes } }) => classes.includes(list) || !classes.some((id) => otherLists.includes(id)));
  work.remove(lost.map(({ id }) => id));
  for (const { id, name, system } of getsWholeList(of) ? [] : lost) {
    work.entry = levels.find(({ items }) => items.includes(id)) ?? newEntry("level");
    const label = text("builder.ask.replace", { name });
    const open = unlearned(work, of, list, 1, highestSpell(of, work.entry.levels || of.system.levels));
    for (const spell of work.askItems({ key: `replace:${name}`, step: "spells", label, count: 1 }, open))
      learn(work, spell, of, { mode: system.mode });
  }
}

/** Puts a subclass in the place of the old one. What it gives goes on record with its levels, for a later level-down. */
export function changeSubclass(work: Work): void {
  const open = work.library.all("subclass").filter((entry) => classToChange(work.actor, entry));
  // A player has trained for one subclass, and cannot pick another.
  const wanted = open.filter(({ name }) => work.answers.picks.subclass?.includes(name));
  const asked = { key: "subclass", step: "subclass", label: text("builder.step.subclass"), count: 1 } as const;
  const [chosen] = work.askItems(asked, wanted);
  const held = chosen && classToChange(work.actor, chosen);
  if (held || !wanted.length) emit(work.brief.rules, "subclassChanged", { actor: work.actor });
  if (!held) return;
  const of = withTable(work, held);
  const levels = work.ledger.filter((entry) => entry.kind === "level" && entry.class === identifierOf(of));
  const at = (level: number) => levels.find((entry) => entry.levels === level) ?? newEntry("level");
  const old = subclassOf(work, of) ?? followedBy(work, of);
  if (old) dropSubclass(work, of, old, levels);
  work.entry = at(of.system.advancement.find(({ kind }) => kind === "subclass")?.level ?? 1);
  const taken = work.addSubclass(chosen);
  for (let level = 1; level <= of.system.levels; level++) {
    work.entry = at(level);
    applyGrants(
      work,
      dueFrom(taken, (grant) => grant.level === level, of),
    );
  }
  if (old) replaceOffered(work, of, old, levels);
  // A domain's spells that are on the class's own list are still there to prepare.
  for (let level = 1; level <= of.system.levels; level++) {
    work.entry = at(level);
    fillList(work, of, level);
  }
}
