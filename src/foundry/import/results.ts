import { Refusal } from "../../core/base/text.ts";
import { say, t } from "../base/words.ts";
import { standing, type Made } from "./create.ts";
import { fromDnd5e, readFile, type Outcome } from "./importers.ts";
import { reportLines, reportView } from "./report.ts";

/** What became of one file. One that was refused has a `cause`, and no documents. */
export interface Result extends Outcome {
  file: string;
  cause?: string;
}

/** Never throws, since one bad file must not stop the others. */
export async function importFile(file: File, onProgress: (done: number) => void): Promise<Result> {
  try {
    return { file: file.name, ...(await fromDnd5e(await readFile(file), onProgress)) };
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const cause = error instanceof Refusal ? say(error.text) : t("import.failed", { cause: String(error) });
    return { file: file.name, cause, conversions: [], documents: [] };
  }
}

export function madeBy(results: readonly Result[]): Made[] {
  return standing(results.flatMap(({ documents }) => documents));
}

function rowsOf({ file, conversions, documents }: Result) {
  const alive = new Set(standing(documents));
  let at = 0;
  return conversions.flatMap((conversion) => {
    const document = conversion.made.length ? documents[at] : undefined;
    at += conversion.made.length;
    if (document && !alive.has(document)) return [];
    const kind = document && game.i18n.localize(`TYPES.${document.documentName}.${document.type}`);
    return { name: conversion.name, uuid: document?.uuid, kind, file, groups: reportView(conversion) };
  });
}

/** Refused files come first, where they cannot be missed among hundreds. */
export function resultsView(results: readonly Result[]) {
  const refused = results.filter(({ cause }) => cause).map(({ file, cause }) => ({ file, cause }));
  const count = madeBy(results).length;
  const summary = [t("import.made", { count }), refused.length ? t("import.refused", { count: refused.length }) : ""];
  return { refused, rows: results.flatMap(rowsOf), summary: results.length > 0 && summary.join(" ").trim(), count };
}

export function saveReport(results: readonly Result[]): void {
  const blocks = results.map(({ file, cause, conversions }) => {
    const lines = cause ? [cause] : conversions.flatMap(reportLines);
    return [file, ...(lines.length ? lines : [t("import.whole")]).map((line) => `  ${line}`)].join("\n");
  });
  foundry.utils.saveDataToFile(`${blocks.join("\n\n")}\n`, "text/plain", "grit5e-import-report.txt");
}
