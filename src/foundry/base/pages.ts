// On v14 a window, or the chat, can be moved into a browser window of its own. `document` is then only one of the
// pages, and `instanceof` may not know the elements of another.

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      openDetachedWindow: (id: string, page: Window) => void;
    }
  }
}

/** Where the user last did something. The main page has no id. */
let used: { page: Window; id?: string } = { page: window };

/** Gives `listen` the main page, and each other one as it opens. */
export function onEachPage(listen: (page: Window, id?: string) => void): void {
  listen(window);
  if (game.release.generation >= 14) Hooks.on("openDetachedWindow", (id, page) => listen(page, id));
}

export function watchPages(): void {
  onEachPage((page, id) => {
    for (const name of ["pointerdown", "keydown", "drop"])
      page.addEventListener(name, () => (used = { page, id }), true);
  });
}

export function usedPage(): Document {
  return used.page.closed ? document : used.page.document;
}

/** What makes a dialog open where the user is looking. */
export function onUsedPage(): object {
  return usedPage() === document ? {} : { renderOptions: { window: { windowId: used.id } } };
}

export function onAllPages(selector: string): Iterable<Element> {
  const { applications } = foundry;
  return game.release.generation >= 14
    ? (
        applications as typeof applications & { detached: Pick<Document, "querySelectorAll"> }
      ).detached.querySelectorAll(selector)
    : document.querySelectorAll(selector);
}
