import { Refusal } from "../../core/base/text.ts";
import { fromRuleSet, keepingAbsent, toRuleSet } from "../../rules/rule-set.ts";
import { changeRules, selection } from "../world/settings.ts";

const MOST_MEGABYTES = 1;

export function exportRules() {
  return toRuleSet(selection());
}

export function importRules(ruleSet: unknown): Promise<void> {
  return changeRules((current) => keepingAbsent(fromRuleSet(ruleSet), current));
}

export function saveRuleFile(): void {
  const json = `${JSON.stringify(exportRules(), null, 2)}\n`;
  foundry.utils.saveDataToFile(json, "application/json", `grit5e-rules-${game.world.id}.json`);
}

/** Windows saves "Unicode" text as UTF-16. A FileReader follows the byte order mark, and `file.text()` does not. */
export async function readRuleFile(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Refusal("ruleSetLarge", { name: file.name });
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) throw reader.error;
  return reader.result as string;
}
