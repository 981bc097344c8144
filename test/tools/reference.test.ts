import { getProperty } from "dot-prop";
import { expect, test } from "vitest";
import { rulesByTopic } from "../../src/core/extension/registry.ts";
import { readLanguage } from "../../tools/build/language.ts";
import "../../tools/load-rules.ts";

const { GRIT } = readLanguage("en");
const words = (key) => getProperty(GRIT, key);

/** What an option may be set to, as `1 to 30` or `"all" (All tokens) or "one" (One token)`. */
function allowed(key, usual, limit) {
  if (!limit) return typeof usual === "boolean" ? "`true` or `false`" : "any text";
  if ("min" in limit) return `${limit.min} to ${limit.max}`;
  const values = limit.map((one) => {
    const meaning = words(`${key}.${one}`);
    return `\`${JSON.stringify(one)}\`${meaning ? ` (${String(meaning)})` : ""}`;
  });
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(values);
}

function entry({ rule: { id, value, options, limits = {}, needs = [] }, books: ids }) {
  const key = value ? `rule.${id}.value.${value}` : `rule.${id}`;
  const spoken = (name) => words(`rule.${id}.option.${name}.${options[name]}`)?.toLowerCase() ?? options[name];
  const books = ids.map((one) => words(`preset.${one}`)).join(" and ");
  const stands = needs.length ? ` It switches on ${needs.map((need) => `\`${String(need)}\``).join(" and ")}.` : "";
  const settings = Object.entries(options).map(([name, usual]) => {
    const option = `rule.${id}.option.${name}`;
    const takes = allowed(option, usual, limits[name]);
    return `- \`${name}\`: ${words(`${option}.label`)}. Default \`${JSON.stringify(usual)}\`; takes ${takes}.`;
  });
  return [
    `### ${words(`rule.${id}.name`)}${value ? `: ${words(`${key}.name`)}` : ""}`,
    `\`${id}\`${value ? ` set to \`${value}\`` : ""}, from ${books}.${stands}`,
    words(`${key}.handout`).replaceAll(/\{(\w+)\}/g, (_blank, name) => spoken(name)),
    ...(settings.length ? [settings.join("\n")] : []),
  ];
}

test("the rule reference is the handout's text, with the default options", async () => {
  const blocks = [
    "# Rule reference",
    "<!-- Made by `npx vitest run reference --update`. Edit the rule or its strings in src/rules, not this file. -->",
    "Every house rule as the players' handout gives it, our rulings included, with its default options. " +
      "Under each are its options, which the DM sets in the [rules window](setup.md#choosing-rules). " +
      "Numbers are whole. " +
      "[House rules](rules.md) says where each is used.",
    ...rulesByTopic()
      .filter(([, listed]) => listed.some(({ books }) => books.length))
      .flatMap(([topic, listed]) => [
        `## ${words(`rules.topic.${topic}`)}`,
        ...listed.filter(({ books }) => books.length).flatMap(entry),
      ]),
  ];
  await expect(`${blocks.join("\n\n")}\n`).toMatchFileSnapshot("../../docs/table/reference.md");
});
