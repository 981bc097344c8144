import { asData, asText, type Data } from "../../shared/data.ts";
import { Roll } from "../dice/roll.ts";
import { fromUuidSync } from "../documents/uuid.ts";
import { h, icon, withHTML } from "../dom.ts";
import { CONFIG } from "../state.ts";
import { fail, knownOptions } from "../strict.ts";

type Replacement = Node | null | undefined;

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpExecArray, options: Data): Replacement | Promise<Replacement>;
  onRender?: (element: HTMLElement) => unknown;
}

const CORE_ENRICHERS: Enricher[] = [
  {
    pattern: /@UUID\[([^\]]+)\](?:{([^}]+)})?/g,
    enricher([, uuid, text]) {
      const target = fromUuidSync(uuid, { strict: false });
      const attributes = {
        class: target ? "content-link" : "content-link broken",
        "data-link": true,
        "data-uuid": uuid,
      };
      return h("a", attributes, icon(target ? "suitcase" : "link-slash"), text ?? asText(target?.name ?? uuid));
    },
  },
  {
    pattern: /\[\[(\/r(?:oll)? )?([^/].*?\]?)\]\](?:{([^}]+)})?/g,
    async enricher([, command, formula = "", text], { rollData }) {
      const roll = new Roll(formula, rollData as Data | undefined);
      if (command)
        return h(
          "a",
          { class: "inline-roll roll", "data-formula": roll.formula },
          icon("dice-d20"),
          text ?? roll.formula,
        );
      return h("a", { class: "inline-roll inline-result" }, icon("dice-d20"), String((await roll.evaluate()).total));
    },
  },
];

async function applyEnricher(root: HTMLElement, config: Enricher, options: Data): Promise<void> {
  if (!config.pattern.global) fail("An enricher's pattern needs the g flag.");
  if (config.onRender && !config.id) fail("An enricher with onRender needs an id.");
  knownOptions("an enricher", config, "id pattern enricher onRender");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const replacement = await config.enricher(match, options);
      if (!replacement) continue;
      if (!(replacement instanceof HTMLElement)) fail("An enricher returns an element or null.");
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      const wrap = config.onRender && replacement.localName !== "enriched-content";
      matched.replaceWith(wrap ? h("enriched-content" as "span", { enricher: config.id }, replacement) : replacement);
    }
  }
}

export async function enrichHTML(html: string, options: Data = {}): Promise<string> {
  knownOptions("enrichHTML", options, "secrets rollData relativeTo");
  const root = withHTML(h("div"), html ?? "");
  if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const enricher of [...CORE_ENRICHERS, ...CONFIG.TextEditor.enrichers])
    await applyEnricher(root, enricher, options);
  return root.innerHTML;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}
