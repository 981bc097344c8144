import type { ItemOf } from "../model.ts";
import { text } from "../text.ts";
import { identifierOf } from "../values.ts";
import { give } from "./give.ts";
import { dueFrom, subclassOf } from "./giver.ts";
import type { Grant } from "./grant.ts";
import { newEntry, type Entry } from "./ledger.ts";
import { takeBack } from "./level-down.ts";
import { withTable } from "./level-up.ts";
import { retrain } from "./origins.ts";
import { classToChange, isFollowed } from "./progress.ts";
import { fillList } from "./spells.ts";
import type { Work } from "./work.ts";

type Class = ItemOf<"class">;
type Subclass = ItemOf<"subclass">;

/** For what no record covers: all that the subclass gives outright, and the picks that only it offers. */
function dropByName(work: Work, of: Class, old: Subclass): void {
  const grants = old.system.advancement.filter(({ level }) => level <= of.system.levels);
  const valuesOf = (all: Grant[], ...kinds: Grant["kind"][]) =>
    all.filter(({ kind }) => kinds.includes(kind)).flatMap(({ values }) => values);
  const others = work.actor.items.flatMap((item) =>
    "advancement" in item.system && item.id !== old.id && item.id !== of.id ? item.system.advancement : [],
  );
  const shared = valuesOf([...others, ...of.system.advancement], "feature", "spell", "cantrip");
  const fixed = grants.filter(({ count }) => !count);
  const features = valuesOf(grants, "feature").filter((name) => !shared.includes(name));
  const spells = valuesOf(fixed, "spell", "cantrip").filter((name) => !shared.includes(name));
  work.remove([
    old.id,
    ...features.flatMap((name) => work.owned("feature", name)?.id ?? []),
    ...spells.flatMap((name) => work.owned("spell", name)?.id ?? []),
  ]);
  const { traits } = work.actor.system;
  traits.armor = traits.armor.filter((id) => !valuesOf(fixed, "armor").includes(id));
  traits.weapons = traits.weapons.filter((id) => !valuesOf(fixed, "weapon").includes(id));
  if (grants.length > fixed.length) work.notes.push(text("builder.note.subclassPicks", { name: old.name }));
}

function dropSubclass(work: Work, of: Class, old: Subclass, levels: Entry[]): void {
  const recorded = levels.some(({ ofSubclass }) => ofSubclass.includes(old.id));
  for (const entry of levels.toReversed()) {
    const { items, edits, ofSubclass } = entry;
    takeBack(work, { ...newEntry("level"), items: ofSubclass, edits: edits.filter((edit) => edit.ofSubclass) });
    entry.items = items.filter((id) => !ofSubclass.includes(id));
    entry.edits = edits.filter((edit) => !edit.ofSubclass);
    entry.ofSubclass = [];
  }
  if (!recorded) dropByName(work, of, old);
  retrain(work);
}

/** Puts a subclass in the place of the old one. What it gives goes on record with its levels, for a later level-down. */
export function changeSubclass(work: Work): void {
  const open = work.library.all("subclass").filter((entry) => classToChange(work.actor, entry));
  // A player has trained for one subclass, and cannot pick another.
  const wanted = open.filter(({ name }) => work.answers.picks.subclass?.includes(name));
  const asked = { key: "subclass", step: "subclass", label: text("builder.step.subclass"), count: 1 } as const;
  const [chosen] = work.askItems(asked, wanted);
  const held = chosen && classToChange(work.actor, chosen);
  if (held || !wanted.length) work.actor.system.house.newSubclass = "";
  if (!held) return;
  const of = withTable(work, held);
  const levels = work.ledger.filter((entry) => entry.kind === "level" && entry.class === identifierOf(of));
  const at = (level: number) => levels.find((entry) => entry.levels === level) ?? newEntry("level");
  const old = subclassOf(work, of) ?? work.library.all("subclass").find((entry) => isFollowed(work.actor, of, entry));
  if (old) dropSubclass(work, of, old, levels);
  work.entry = at(of.system.advancement.find(({ kind }) => kind === "subclass")?.level ?? 1);
  const taken = work.addSubclass(chosen);
  for (let level = 1; level <= of.system.levels; level++) {
    work.entry = at(level);
    give(
      work,
      dueFrom(taken, (grant) => grant.level === level, of),
    );
  }
  // A domain's spells that are on the class's own list are still there to prepare.
  for (let level = 1; level <= of.system.levels; level++) {
    work.entry = at(level);
    fillList(work, of, level);
  }
}
