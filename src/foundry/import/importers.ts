import * as v from "valibot";
import { convert } from "../../import/dnd5e/convert.ts";
import { checkSize, documentsIn } from "../../import/dnd5e/file.ts";
import type { Conversion } from "../../import/imported.ts";
import { readStatBlock } from "../../import/stat-block/read.ts";
import { parseInput } from "../../core/base/input.ts";
import { Refusal } from "../../core/base/text.ts";
import { create, type Made } from "./create.ts";
import { reportLines } from "./report.ts";
import { loadShelf } from "./shelf.ts";

/** What one file or stat block gave. `documents` are in the order of the conversions' `made`. */
export interface Outcome {
  conversions: Conversion[];
  documents: Made[];
}

/** Milliseconds of converting before the page may draw. */
const STINT = 100;
/** The part of a file's time that converting takes, roughly. The rest is writing. */
const CONVERTING = 0.3;

export function requireDm(): void {
  if (!game.user.isGM) throw new Refusal("dmOnly");
}

export async function readFile(file: File): Promise<string> {
  checkSize(file.size);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch (error) {
    // The browser lists a dropped folder as a file, and then cannot read it.
    throw new Refusal(error instanceof TypeError ? "importEncoding" : "importUnreadable");
  }
}

/** Converts every document before it writes the first, so that a refusal creates nothing. */
export async function fromDnd5e(data: unknown, onProgress?: (done: number) => void): Promise<Outcome> {
  requireDm();
  const sources = documentsIn(data);
  const setting = { shelf: await loadShelf(), time: game.time.worldTime };
  const conversions: Conversion[] = [];
  let drawn = performance.now();
  for (const source of sources) {
    conversions.push(convert(source, setting));
    if (performance.now() - drawn < STINT) continue;
    onProgress?.((CONVERTING * conversions.length) / sources.length);
    await new Promise((resolve) => setTimeout(resolve));
    drawn = performance.now();
  }
  const made = conversions.flatMap((conversion) => conversion.made);
  return { conversions, documents: await create(made, (done) => onProgress?.(CONVERTING + (1 - CONVERTING) * done)) };
}

export async function fromStatBlock(text: string): Promise<Outcome> {
  requireDm();
  const block = readStatBlock(text, await loadShelf());
  return { conversions: [block], documents: await create(block.made) };
}

function answer({ conversions, documents }: Outcome): { documents: Made[]; report: string[] } {
  return { documents, report: conversions.flatMap(reportLines) };
}

export async function importDnd5e(data: unknown) {
  return answer(await fromDnd5e(data));
}

export async function importStatBlock(text: unknown) {
  return answer(await fromStatBlock(parseInput(v.object({ text: v.string() }), { text }).text));
}
