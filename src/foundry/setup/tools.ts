import { fromRuleSet, toRuleSet } from "../../rules/rule-set.ts";
import { Refusal } from "../../core/text.ts";
import { changeRules, selection } from "../settings.ts";

export { writeHandout } from "./handout.ts";

const MOST_MEGABYTES = 1;

export function exportRules() {
  return toRuleSet(selection());
}

export function importRules(ruleSet: unknown): Promise<void> {
  return changeRules(() => fromRuleSet(ruleSet));
}

export function saveRuleFile(): void {
  const json = `${JSON.stringify(exportRules(), null, 2)}\n`;
  foundry.utils.saveDataToFile(json, "application/json", `grit5e-rules-${game.world.id}.json`);
}

/** Windows saves "Unicode" text as UTF-16, with a mark that says so. */
export async function readRuleFile(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Refusal("ruleSetLarge", { name: file.name });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
