import type { Table } from "../../core/dice/tables.ts";

/** A row's words go on cards that players can rewrite, so they are kept as plain text. A link leaves its label. */
function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replaceAll("</p>", "</p> "), "text/html");
  return body.textContent
    .replace(/@\w+\[[^\]]*\](?:\{([^}]*)\})?/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}

export function tableOf(table: RollTable.Implementation): Table {
  const rows = table.results.map(({ range, name, description, documentUuid }) => ({
    from: Number(range[0]),
    to: Number(range[1]),
    name: name ?? "",
    text: plainText(description ?? ""),
    item: documentUuid && /(^|\.)Item\.\w+$/.test(documentUuid) ? documentUuid : undefined,
  }));
  return { name: table.name, formula: table.formula || `1d${Math.max(1, ...rows.map(({ to }) => to))}`, rows };
}
