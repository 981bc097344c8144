import { SYSTEM } from "../base/system.ts";
import { fetchEntry } from "../world/entries.ts";
import { showDice } from "./dice.ts";

const USUAL = "Complications";

/** Our tables for kinds of place, such as "Complications: City". A scene can take one as it lies in the compendium. */
export function shippedTables(): { uuid: string; name?: string }[] {
  const index = game.packs.get(`${SYSTEM}.tables`)?.index.contents ?? [];
  return index
    .filter(({ name }) => name?.startsWith(`${USUAL}:`))
    .toSorted((a, b) => `${a.name}`.localeCompare(`${b.name}`));
}

/** The scene's table, or the one that we ship where none is chosen or the chosen one is gone. */
async function complicationTable(uuid: string | undefined): Promise<RollTable.Implementation | undefined> {
  const table: unknown = (uuid && (await fetchEntry(uuid))) || (await fetchEntry(`tables/${USUAL}`));
  return table instanceof RollTable ? table : undefined;
}

/** Nothing is marked as drawn, so undoing the roll leaves the table as it was. */
export async function drawComplication(uuid: string | undefined): Promise<{ table?: string; html?: string }> {
  const table = await complicationTable(uuid);
  if (!table?.results.size) return { table: table?.name };
  const highest = Math.max(...table.results.contents.flatMap((result) => result.range).flat());
  const roll = new Roll(table.formula && Roll.validate(table.formula) ? table.formula : `1d${highest}`);
  await roll.evaluate({ allowInteractive: false });
  showDice(roll, { toRoller: false });
  const rows = table.getResultsForRoll(roll.total ?? 0).map(({ name, description, documentUuid }) => {
    const heading = foundry.utils.escapeHTML(name ?? "");
    return `<strong>${documentUuid ? `@UUID[${documentUuid}]` : heading}</strong> ${description ?? ""}`;
  });
  return { table: table.name, html: rows.join("<br>") };
}
