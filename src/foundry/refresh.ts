import { isCard } from "./chat/facts.ts";
import { redrawMessage } from "./chat/post.ts";
import { allCreatures } from "./state.ts";

const RECENT = 50;

type Window = foundry.applications.api.ApplicationV2.Any;
const stale = new Set<Window>();

/** One write of several documents calls a hook for each, and a window is drawn once for them all. */
function redrawSoon(app: Window): void {
  if (stale.has(app)) return;
  stale.add(app);
  queueMicrotask(() => {
    stale.delete(app);
    if (app.rendered) void app.render();
  });
}

export function redrawSheetsOf(uuids: ReadonlySet<string>): void {
  for (const app of foundry.applications.instances.values())
    if (app instanceof foundry.applications.sheets.ActorSheetV2 && uuids.has(app.actor.uuid)) redrawSoon(app);
}

/** Redraws this system's open windows, or only those with one of the given classes. */
export function redrawWindows(...names: string[]): void {
  for (const app of foundry.applications.instances.values()) {
    const { classes } = app.options;
    const wanted = (names.length ? names : ["grit5e"]).some((name) => classes.includes(name));
    if (wanted && !classes.includes("grit-dialog")) redrawSoon(app);
  }
}

/** Foundry prepares nothing again when a setting changes, but AC and item condition follow from the rules. */
export function prepareAgain(): void {
  const parties = game.actors.filter(({ type }) => type === "party");
  for (const document of [...allCreatures(), ...parties, ...game.items]) document.reset();
  redrawWindows();
}

/** Some windows show many creatures, and Foundry redraws only a document's own sheet. */
export function watchChanges(): void {
  const redraw = () => redrawWindows("grit-party", "grit-live");
  for (const hook of [
    "createActor",
    "updateActor",
    "deleteActor",
    "createItem",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "deleteActiveEffect",
    "deleteToken",
    "updateWorldTime",
  ] as const)
    Hooks.on(hook, redraw);
  // A window of panels may offer things for the creatures that are picked out.
  for (const hook of ["targetToken", "controlToken"] as const) Hooks.on(hook, () => redrawWindows("grit-panels"));
}

export function redrawRecentCards(): void {
  for (const message of game.messages.contents.slice(-RECENT)) if (isCard(message)) redrawMessage(message);
}
