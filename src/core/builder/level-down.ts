import { getProperty, setProperty } from "dot-prop";
import { levelOf } from "../creature/abilities.ts";
import { isPhysical, type ItemOf } from "../model/state.ts";
import { text } from "../base/text.ts";
import { setToolTraining, toolTraining } from "../creature/tool-training.ts";
import { identifierOf } from "../creature/values.ts";
import { subclassOf, type Source } from "./giver.ts";
import { averageOf } from "./hit-die.ts";
import { newEntry, reverted, TOOL_PATH, type LedgerEdit, type LedgerEntry, type Value } from "./ledger.ts";
import { levelHitPoints, withTable } from "./level-up.ts";
import { learn, preparation } from "./spells.ts";
import type { Work } from "./work.ts";

/** The ids of the features that a source gives outright, for the first time, at the levels that `when` accepts. */
export function featuresFrom(work: Work, source: Source | undefined, when: (level: number) => boolean): string[] {
  const grants = (source?.system.advancement ?? []).filter(({ kind, count }) => kind === "feature" && !count);
  const kept = grants.filter(({ level }) => !when(level)).flatMap(({ values }) => values);
  return grants.flatMap(({ values }) =>
    values.flatMap((name) => (kept.includes(name) ? [] : (work.owned("feature", name)?.id ?? []))),
  );
}

function revert({ actor }: Work, edit: LedgerEdit): void {
  if (edit.path.startsWith(TOOL_PATH)) {
    const tool = edit.path.slice(TOOL_PATH.length);
    return setToolTraining(actor, tool, Number(reverted(toolTraining(actor, tool), edit)));
  }
  const holder = edit.item ? actor.items.find(({ id }) => id === edit.item) : actor;
  const now = getProperty(holder?.system, edit.path) as Value | undefined;
  if (holder && now !== undefined) setProperty(holder.system, edit.path, reverted(now, edit));
}

/** Takes back what an entry gave, except for goods that the character still has. */
export function takeBackLevel(work: Work, entry: LedgerEntry, of?: ItemOf<"class">): void {
  for (const edit of entry.edits.toReversed()) revert(work, edit);
  const given = work.actor.items.filter(({ id }) => entry.items.includes(id));
  work.remove(given.filter((item) => !isPhysical(item) || !item.system.quantity).map(({ id }) => id));
  for (const { id, type, name } of entry.traded) {
    const old = work.owned(type, name) ? undefined : work.library.find(type, name);
    if (old?.type === "spell") learn(work, old, of, {}, id);
    else if (old) work.add(old, {}, id);
  }
  if (work.ledger.includes(entry)) work.ledger.splice(work.ledger.indexOf(entry), 1);
}

/** For a level that the builder did not give: the features in the class's table, and the die's average. */
function guessEntry(work: Work, of: ItemOf<"class">): LedgerEntry {
  const { levels, hitDie } = of.system;
  const sources = [withTable(work, of), subclassOf(work, of)];
  work.notes.push(text("builder.note.unrecorded"));
  const items = sources.flatMap((source) => featuresFrom(work, source, (level) => level === levels));
  return { ...newEntry("level", identifierOf(of)), die: averageOf(hitDie), items };
}

/** Takes back the newest level. Where none is on record, the player says of which class. */
export function loseLevel(work: Work): void {
  const classes = work.all("class");
  const classOf = (entry?: LedgerEntry) =>
    classes.find((item) => identifierOf(item) === entry?.class && item.system.levels === entry.levels);
  const last = work.ledger.findLast((entry) => entry.kind === "level" && classOf(entry));
  const asked = { key: "class", step: "class", label: text("builder.ask.loseClass"), count: 1 } as const;
  const of = classOf(last) ?? work.askItems(asked, classes)[0];
  if (!of) return;
  const entry = last ?? guessEntry(work, of);
  const [level, con] = [levelOf(work.actor), work.constitution];
  takeBackLevel(work, entry, of);
  work.remove(work.all("race").flatMap((race) => featuresFrom(work, race, (at) => at === level)));
  if (of.system.levels === 1) work.remove([of.id]);
  else of.system.levels -= 1;
  of.system.hitDiceSpent = Math.min(of.system.hitDiceSpent, of.system.levels);
  const { hp } = work.actor.system.attributes;
  hp.max = Math.max(hp.max - levelHitPoints(entry.die, level, work.constitution, con), 1);
  const { spells, room } = preparation(work, of);
  if (room < 0)
    for (const spell of spells.filter(({ system }) => system.prepared).slice(room)) spell.system.prepared = false;
}
