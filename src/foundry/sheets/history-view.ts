import { changesOf, REMEMBERED } from "../../core/history/journal.ts";
import { mayUndo } from "../../core/history/orders.ts";
import type { RecordedStep } from "../../core/history/step.ts";
import { documentOf, type Change } from "../../core/model/changes.ts";
import { isVeiled, seen, unveiled } from "../../core/extension/disguise.ts";
import type { Effect } from "../../core/model/effect.ts";
import type { ItemState } from "../../core/model/state.ts";
import { viewer } from "../base/viewer.ts";
import { list, plain, say, t } from "../base/words.ts";
import { effectName } from "../world/effects.ts";
import { journalOf } from "../world/journal.ts";
import { oldEntriesOf, reversalId } from "../world/old-journal.ts";
import { rules } from "../world/settings.ts";
import { findItem, itemState } from "../world/state.ts";

/** What one command or card has changed on a document. */
type Line = Pick<RecordedStep, "id" | "title" | "by" | "card" | "secret" | "undone" | "changes"> & {
  at: number;
  /** The document that Undo asks for it. */
  target: string;
  undoable: boolean;
};

/** An item that came or went is named as it was then known. */
function itemName(item: ItemState): string {
  return item.system.house ? seen(unveiled(item), rules(), plain).name : item.name;
}

/** Of an unidentified item, a player sees only how many there are of it. One that has gone may have been such. */
function isTelling({ target, path }: Change, { card }: Line): boolean {
  const item = findItem(target);
  const isUnknown = item ? isVeiled(itemState(item)) : documentOf(target) !== target;
  return isUnknown && (card !== undefined || path !== "system.quantity");
}

/** A tally of death saves is about its creature, which keeps a concealed one from its owner too. */
function isReadable({ target, path }: Change): boolean {
  return !path.startsWith("system.attributes.death.") || viewer.dm || viewer.knows(target);
}

function changeWords({ path, from, to }: Change): string {
  const [branch, ...rest] = path.split(".");
  if (branch === "statuses") return t(to ? "history.gains" : "history.loses", { status: t(`condition.${rest[0]}`) });
  if (branch === "effects" || branch === "items") {
    const thing: unknown = to ?? from;
    const status = branch === "items" ? itemName(thing as ItemState) : effectName(thing as Effect);
    return t(to ? "history.gains" : "history.loses", { status });
  }
  if (rest[0] === "spells") return `${t("spells.slots")} ${Number(from)} → ${Number(to)}`;
  const [group, rule, field] = rest;
  const key = group === "ruleState" ? `rule.${rule}.counter.${field}.label` : `path.${rest.join("_")}`;
  return typeof to === "number" && game.i18n.has(`GRIT.${key}`) ? `${t(key)} ${Number(from)} → ${to}` : "";
}

/** The steps of one card are one line. */
function linesOf(document: string): Line[] {
  const user = { id: game.user.id, dm: game.user.isGM };
  const lines = new Map<string, Line>();
  for (const entry of journalOf(document).entries) {
    const key = entry.card ?? entry.id;
    const changes = [...(lines.get(key)?.changes ?? []), ...changesOf(entry)];
    // A card or a note has its own button, for as long as it is in the chat.
    const isAllowed = entry.content.kind === "card" ? user.dm : mayUndo(entry, user);
    const undoable = !entry.undone && !game.messages.has(entry.card ?? "") && isAllowed;
    // A card stands for as long as any of its steps does.
    if (entry.undone && lines.has(key)) continue;
    lines.set(key, { ...entry, changes, at: entry.place[0] ?? 0, target: document, undoable });
  }
  return [...lines.values()];
}

function oldLinesOf(document: Actor.Implementation | Item.Implementation, steps: readonly Line[]): Line[] {
  return oldEntriesOf(document)
    .filter(({ id }) => !steps.some((step) => step.id === reversalId(id)))
    .map((entry) => {
      const undoable = !entry.card && (game.user.isGM || entry.by === game.user.id);
      return { ...entry, target: document.uuid, undoable };
    });
}

/** The latest gameplay changes to an actor and its items, or to one item, newest first. */
export function historyView(owner: Actor.Implementation | Item.Implementation) {
  const steps = linesOf(documentOf(owner.uuid));
  const documents = owner instanceof Actor ? [owner, ...owner.items] : [owner];
  const isShown = (line: Line) => (change: Change) =>
    (owner instanceof Actor || change.target === owner.uuid) && (game.user.isGM || !isTelling(change, line));
  const described = (change: Change) => {
    const [words, item] = [changeWords(change), change.target === owner.uuid ? undefined : findItem(change.target)];
    return item && words ? `${item.name}: ${words}` : words;
  };
  return [...steps, ...documents.flatMap((document) => oldLinesOf(document, steps))]
    .map((line) => ({ ...line, changes: line.changes.filter(isShown(line)) }))
    .filter(({ changes, undone }) => changes.length > 0 || (undone && owner instanceof Actor))
    .filter(({ secret, title }) => (game.user.isGM || !secret) && say(title))
    .toSorted((a, b) => b.at - a.at)
    .slice(0, REMEMBERED)
    .map(({ id, target, title, at, by, changes, undone, undoable }) => ({
      id,
      target,
      title: say(title),
      time: new Date(at).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" }),
      by: by && t("history.by", { name: game.users.get(by)?.name ?? "" }),
      changes: undone ? t("history.takenBack") : list(changes.filter(isReadable).map(described)),
      canUndo: undoable && owner.isOwner,
    }));
}
