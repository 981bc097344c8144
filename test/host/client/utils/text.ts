import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../../shared/allowed-html.ts";
import { asText } from "../../shared/data.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (value: unknown): string => asText(value).replace(/[&<>"']/g, (sign) => ENTITIES[sign]!);

function isAllowed(tag: string, { name, value }: Attr): boolean {
  const scheme = ["href", "src"].includes(name) && /^([a-z]+):/i.exec(value.replace(/\s/g, ""))?.[1];
  if (scheme && !ALLOWED_SCHEMES.includes(scheme)) return false;
  const patterns = [...ALLOWED_ATTRIBUTES["*"]!, ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  return patterns.some((pattern) => (pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern));
}

export function cleanHTML(html: string): string {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const attribute of Array.from(element.attributes)) {
      if (!isAllowed(element.localName, attribute)) element.removeAttributeNode(attribute);
    }
  }
  return template.innerHTML;
}
