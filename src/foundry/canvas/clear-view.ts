/** Minimizing and restoring take time, so each waits for the one before. */
let moving: Promise<unknown> = Promise.resolve();

function inTurn(move: () => Promise<unknown>): void {
  moving = moving.then(move).catch(console.error);
}

/** Minimizes our sheets that lie over the map, and returns a function that brings them back with the focus. */
export function clearView(): () => void {
  const focused = document.activeElement as HTMLElement | null;
  let sheets: foundry.applications.api.ApplicationV2.Any[] = [];
  inTurn(() => {
    sheets = [...foundry.applications.instances.values()].filter(
      (app) =>
        app.rendered &&
        app.options.classes.includes("grit-sheet") &&
        !app.minimized &&
        app.element.ownerDocument === document,
    );
    return Promise.all(sheets.map((sheet) => sheet.minimize()));
  });
  return () =>
    inTurn(async () => {
      await Promise.all(sheets.filter(({ rendered }) => rendered).map((sheet) => sheet.maximize()));
      if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
    });
}
