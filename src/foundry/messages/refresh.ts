import { isCard } from "./facts.ts";
import { redrawMessage } from "./post.ts";
import { allCreatures } from "../world/state.ts";

const RECENT = 50;

type Window = foundry.applications.api.ApplicationV2.Any;
const stale = new Set<Window>();

/** One write of several documents calls a hook for each, and a window is drawn once for them all. */
function redrawSoon(app: Window): void {
  if (stale.has(app)) return;
  stale.add(app);
  queueMicrotask(() => {
    stale.delete(app);
    // The window may be in the middle of drawing older data, so it is drawn even if it is not yet `rendered`. Without
    // `force`, this opens no window that is closed.
    void app.render();
  });
}

/** While a command is written: each sheet that waits, with what it was asked for if it was asked only once. */
let waiting: Map<Window, object> | undefined;

/** How many commands are being written. */
let writing = 0;

/** A command may write an actor, its items and its effects, and Foundry would draw its sheet after each. */
export async function drawingOnce(write: () => Promise<void>): Promise<void> {
  const sheets = (waiting ??= new Map<Window, object>());
  writing += 1;
  try {
    await write();
  } finally {
    if (--writing === 0) waiting = undefined;
    // If another command is still being written, `putsOff` would hold these options back again, so they are dropped.
    for (const [sheet, options] of sheets) void sheet.render(waiting ? {} : options);
    sheets.clear();
  }
}

/** Whether this drawing is put off. Only one that follows a write is, and never one that the user asks for. */
export function putsOff(
  sheet: Window,
  { renderContext, renderData }: { renderContext?: string; renderData?: object },
): boolean {
  if (!waiting || !renderContext || !sheet.rendered) return false;
  waiting.set(sheet, waiting.has(sheet) ? {} : { renderContext, renderData });
  return true;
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
