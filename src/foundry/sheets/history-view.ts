import type { Change } from "../../core/changes.ts";
import { entriesOf } from "../commands/journal.ts";
import { list, say, t } from "../words.ts";

function changeWords({ path, from, to }: Change): string {
  const [branch, ...rest] = path.split(".");
  if (branch === "statuses") return t(to ? "history.gains" : "history.loses", { status: t(`condition.${rest[0]}`) });
  if (branch === "effects" || branch === "items")
    return t(to ? "history.gains" : "history.loses", { status: ((to ?? from) as { name: string }).name });
  if (rest[0] === "spells") return `${t("spells.slots")} ${Number(from)} → ${Number(to)}`;
  const key = `path.${rest.join("_")}`;
  return typeof to === "number" && game.i18n.has(`GRIT.${key}`) ? `${t(key)} ${Number(from)} → ${to}` : "";
}

/** The latest gameplay changes to an actor and its items, newest first. */
export function historyView(owner: Actor.Implementation | Item.Implementation) {
  const documents = owner instanceof Actor ? [owner, ...owner.items] : [owner];
  const entries = documents.flatMap((document) => entriesOf(document).map((entry) => ({ entry, document })));
  return entries
    .filter(({ entry }) => !entry.secret || game.user.isGM)
    .toSorted((a, b) => b.entry.at - a.entry.at)
    .slice(0, 30)
    .map(({ entry, document }) => ({
      id: entry.id,
      target: document.uuid,
      title: document === owner ? say(entry.title) : `${document.name}: ${say(entry.title)}`,
      time: new Date(entry.at).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" }),
      changes: list(entry.changes.map(changeWords)),
      canUndo: !entry.card && document.isOwner,
    }));
}
