import * as v from "valibot";
import { parseInput } from "../../core/base/input.ts";
import { forClick } from "../base/refusals.ts";
import { onSettingChanged } from "../base/setting-changes.ts";
import { SYSTEM } from "../base/system.ts";
import { t } from "../base/words.ts";
import type { CompendiumBrowser } from "./browser-window.ts";
import { dropEncounter } from "./encounter-drop.ts";

export const ENCOUNTER = "grit5e.encounter";

export const Question = v.strictObject({ search: v.optional(v.string()), kind: v.optional(v.string()) });
export type Question = v.InferInput<typeof Question>;

let browser: CompendiumBrowser | undefined;

/** Opens the one browser window. Without a question, it is as it was left. */
export async function browse(question?: Question): Promise<CompendiumBrowser> {
  const loaded = await import("./browser-window.ts");
  browser ??= new loaded.CompendiumBrowser();
  if (question !== undefined) browser.ask(parseInput(Question, question));
  await browser.render({ force: true });
  browser.focusSearch();
  return browser;
}

function addButton(directory: HTMLElement): void {
  if (directory.querySelector(".grit-browse")) return;
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-book-open-reader", inert: true });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "grit-browse" });
  button.append(icon, t("browser.open"));
  button.addEventListener("click", () => void browse());
  // A player's directory may have no row of header actions.
  (directory.querySelector(":scope > header") ?? directory).prepend(button);
}

/** For `dropCanvasData`. With Alt held the tokens are hidden. */
function onCanvasDrop(data: object, event: DragEvent): false | undefined {
  if (!("type" in data) || data.type !== ENCOUNTER) return undefined;
  const { scene } = canvas;
  if (scene && game.user.isGM) void forClick(() => dropEncounter(scene, data, event.altKey));
  return false;
}

function redraw(): void {
  if (browser?.rendered) void browser.render();
}

export function watchBrowser(): void {
  const redrawSoon = foundry.utils.debounce(redraw, 100);
  Hooks.on("dropCanvasData", (_canvas, data, event) => onCanvasDrop(data, event));
  Hooks.on("renderCompendiumDirectory", (_app, element) => {
    addButton(element);
    redraw();
  });
  Hooks.on("updateCompendium", redrawSoon);
  // Who may see a pack is kept in the first, and what the house rules hide in the second.
  for (const key of ["core.compendiumConfiguration", `${SYSTEM}.world`]) onSettingChanged(key, redrawSoon);
  // The difficulty follows the party's members and their classes.
  for (const hook of ["createActor", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, () => {
      if (browser?.rendered && game.user.isGM) redrawSoon();
    });
}
