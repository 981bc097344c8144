import { getProperty } from "dot-prop";
import type { Change } from "../../core/changes.ts";
import type { ItemState } from "../../core/model.ts";
import type { EffectState } from "../../core/model/effect.ts";
import { isVeiled, seen, unveiled } from "../../core/veil.ts";
import { entriesOf, type JournalEntry } from "../commands/journal.ts";
import { effectName } from "../effects.ts";
import { rules } from "../settings.ts";
import { itemState } from "../state.ts";
import { viewer } from "../viewer.ts";
import { list, plain, say, t } from "../words.ts";

/** An item that came or went is named as it was then known. */
function itemName(item: ItemState): string {
  const hasHouse = getProperty(item, "system.house.complexities") !== undefined;
  return hasHouse ? seen(unveiled(item), rules(), plain).name : item.name;
}

/** Of an unidentified item, a player sees only how many there are of it. */
function isTelling(document: Actor.Implementation | Item.Implementation, { card, changes }: JournalEntry): boolean {
  if (!(document instanceof Item) || !isVeiled(itemState(document))) return false;
  return card !== undefined || changes.some(({ path }) => path !== "system.quantity");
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
    const status = branch === "items" ? itemName(thing as ItemState) : effectName(thing as EffectState);
    return t(to ? "history.gains" : "history.loses", { status });
  }
  if (rest[0] === "spells") return `${t("spells.slots")} ${Number(from)} → ${Number(to)}`;
  const key = `path.${rest.join("_")}`;
  return typeof to === "number" && game.i18n.has(`GRIT.${key}`) ? `${t(key)} ${Number(from)} → ${to}` : "";
}

/** The latest gameplay changes to an actor and its items, newest first. */
export function historyView(owner: Actor.Implementation | Item.Implementation) {
  const documents = owner instanceof Actor ? [owner, ...owner.items] : [owner];
  const entries = documents.flatMap((document) => entriesOf(document).map((entry) => ({ entry, document })));
  return entries
    .filter(({ entry, document }) => game.user.isGM || !(entry.secret || isTelling(document, entry)))
    .filter(({ entry }) => say(entry.title))
    .toSorted((a, b) => b.entry.at - a.entry.at)
    .slice(0, 30)
    .map(({ entry, document }) => ({
      id: entry.id,
      target: document.uuid,
      title: document === owner ? say(entry.title) : `${document.name}: ${say(entry.title)}`,
      time: new Date(entry.at).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" }),
      changes: list(entry.changes.filter(isReadable).map(changeWords)),
      canUndo: !entry.card && document.isOwner,
    }));
}
