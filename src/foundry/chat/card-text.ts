const CONTROLS = "button, select, input, summary, .ruling, .handout-links";
const BLOCKS = "div, p, h1, h2, h3, h4, h5, h6, li, tr, br";
const PIECES = "span, small, b, td, th";

function textOf(node: Node): string {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.textContent?.replace(/\s+/g, " ") ?? "";
  const element = node as Element;
  if (element.matches(CONTROLS)) return "";
  const inner = [...element.childNodes].map(textOf).join("");
  if (element.matches(BLOCKS)) return `\n${inner}\n`;
  return element.matches(PIECES) && !element.closest(".prose p") ? ` ${inner} ` : inner;
}

/** What a drawn card says, line by line, without its controls. */
export function cardLines(html: string): string[] {
  return textOf(new DOMParser().parseFromString(html, "text/html").body)
    .split("\n")
    .map((line) => line.replace(/ +/g, " ").trim())
    .filter(Boolean);
}
