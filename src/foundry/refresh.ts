import { isCard } from "./chat/facts.ts";
import { redrawMessage } from "./chat/post.ts";
import { allCreatures } from "./state.ts";

const RECENT = 50;

/** Redraws this system's open windows, or only those with the given class. */
export function redrawWindows(className = "grit5e"): void {
  for (const app of foundry.applications.instances.values()) {
    const { classes } = app.options;
    if (app.rendered && classes.includes(className) && !classes.includes("grit-dialog")) void app.render();
  }
}

/** Foundry prepares nothing again when a setting changes, but AC and item condition follow from the rules. */
export function prepareAgain(): void {
  const parties = game.actors.filter(({ type }) => type === "party");
  for (const document of [...allCreatures(), ...parties, ...game.items]) document.reset();
  redrawWindows();
}

export function redrawRecentCards(): void {
  for (const message of game.messages.contents.slice(-RECENT)) if (isCard(message)) redrawMessage(message);
}
