type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);

/** Builds an element. A function under `onclick` and the like becomes a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export function withHTML<T extends HTMLElement>(element: T, html: string): T {
  element.innerHTML = html;
  return element;
}

export const icon = (name: string) => h("i", { class: `fa-solid fa-${name}`, inert: true });

export function iconButton(name: string, label: string, attributes: Record<string, Attribute> = {}) {
  const described = { "aria-label": label, "data-tooltip-text": label };
  return h("button", { type: "button", class: "icon", ...described, ...attributes }, icon(name));
}

export const classes = (flags: Record<string, unknown>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

export const closest = (event: Event, selector: string) => (event.target as Element).closest<HTMLElement>(selector);

export function dragAttributes(data: () => object) {
  return {
    draggable: "true",
    ondragstart: (event: DragEvent) => event.dataTransfer?.setData("text/plain", JSON.stringify(data())),
  };
}

export function dropAttributes(ondrop: (event: DragEvent) => unknown) {
  return { ondragover: (event: DragEvent) => event.preventDefault(), ondrop };
}
