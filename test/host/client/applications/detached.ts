import { Hooks } from "../hooks.ts";
import { hearKeys } from "../keybindings.ts";
import { track } from "../pending.ts";
import { fail } from "../strict.ts";

const windows = new Map<string, Window>();

/** A browser may give a moved element the classes of its new window, so that `instanceof` fails. Here it always does. */
function estrange(popup: Window): void {
  const classes = popup as unknown as Record<string, { prototype: object } | undefined>;
  for (const element of popup.document.body.querySelectorAll("*")) {
    const own = classes[element.constructor.name];
    if (own) Object.setPrototypeOf(element, own.prototype);
  }
}

/** Another browser window, with this page's styles. */
export async function openWindow(id: string, { width, height }: DOMRect): Promise<void> {
  const popup = open("", id, `width=${width},height=${height}`) ?? fail("The browser opened no window.");
  const { head, body } = popup.document;
  const sheets = [...document.querySelectorAll("link[rel=stylesheet], style")].map((one) => one.cloneNode(true));
  const loaded = sheets.map((sheet) => new Promise((resolve) => sheet.addEventListener("load", resolve)));
  head.append(Object.assign(document.createElement("base"), { href: document.baseURI }), ...sheets);
  body.className = document.body.className;
  await track(Promise.all(loaded));
  new MutationObserver(() => estrange(popup)).observe(body, { childList: true, subtree: true });
  hearKeys(popup);
  windows.set(id, popup);
  Hooks.callAll("openDetachedWindow", id, popup);
}

/** The page of the detached window with that id, or with none the main page. */
export function pageOf(id: string | undefined): Document {
  return id === undefined ? document : (windows.get(id) ?? fail(`No detached window has the id "${id}".`)).document;
}

export function closeEmptyWindows(): void {
  for (const [id, popup] of windows) {
    if (popup.document.querySelector(".application")) continue;
    windows.delete(id);
    popup.close();
  }
}

/** `foundry.applications.detached` */
export const detached = {
  querySelectorAll: (selector: string) =>
    [window, ...windows.values()].flatMap(({ document }) => [...document.querySelectorAll(selector)]),
};
