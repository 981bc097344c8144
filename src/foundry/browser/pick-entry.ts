import { Refusal } from "../../core/base/text.ts";
import { askForm } from "../controls/dialogs.ts";
import { loadCatalogue } from "./catalogue.ts";
import { hiddenEntries } from "../world/hidden-entries.ts";
import { t } from "../base/words.ts";

/** Does what a drop on a dashed box does, by name. Resolves to a uuid: from the packs, the sidebar or `holder`'s own. */
export async function pickEntry(question: string, holder?: Actor.Implementation): Promise<string | undefined> {
  const hides = hiddenEntries();
  const packed = (await loadCatalogue()).entries.filter(
    ({ documentName, kind, name }) => documentName === "Item" && !hides({ type: kind, name }),
  );
  const from = (items: Item.Implementation[], detail: string) =>
    items.map(({ uuid, name }) => ({ uuid, name, detail }));
  const entries = [
    ...packed,
    ...from(
      game.items.filter(({ visible }) => visible),
      t("pick.sidebar"),
    ),
    ...from(holder?.items.contents ?? [], t("pick.carried")),
  ].map(({ uuid, name, detail }) => ({ uuid, name, label: `${name} (${detail})` }));
  const context = { question, entries, id: foundry.utils.randomID() };
  const typed = (await askForm(t("pick.title"), "apps/pick", context, { roll: "dialog.confirm" }))?.one("name").trim();
  if (!typed) return undefined;
  const picked =
    entries.find(({ label }) => label === typed) ??
    entries.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (!picked) throw new Refusal("noSuchEntry", { name: typed });
  return picked.uuid;
}
