import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { LIST, readReach, unlisted } from "../../tools/boundary/list.ts";

let reach;
beforeAll(() => void (reach = readReach()), 300_000);

test("all that the system uses of Foundry is in docs/developers/foundry-api.md, which says how to add to it", () => {
  expect(unlisted(reach).map(({ name, at }) => `${name} in ${at[0]}`)).toEqual([]);
});

test.each([
  ["a method", "toggleStatusEffect"],
  ["an override", "_onStartTurn"],
  ["an option", "allowInteractive"],
  ["a global", "fromUuidSync"],
  ["a hook", "hotbarDrop"],
  ["what a cast reaches", "setTargets"],
  ["a core setting", "core.messageMode"],
  ["a selector", ".token-name"],
  ["a CSS variable", "--z-index-ui"],
  ["a helper", "{{localize}}"],
  ["an element", "<prose-mirror>"],
  ["a manifest key", "documentTypes"],
])("%s is missed when it is taken off the list", (_kind, name) => {
  const list = readFileSync(LIST, "utf8").replaceAll(`\`${name}\``, "");
  expect(unlisted(reach, list).map((use) => use.name.split("#").at(-1))).toContain(name);
});
