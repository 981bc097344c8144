import { Refusal } from "../../core/base/text.ts";
import { say } from "./words.ts";

/** For macros: a refusal is thrown on, with its cause in the user's language. */
export async function forMacro<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) error.message = say(error.text);
    throw error;
  }
}

/** Notifications take HTML, and a refusal may quote what a user typed. */
export function notify(level: "info" | "warn" | "error", message: string, { permanent = false } = {}): void {
  ui.notifications[level](foundry.utils.escapeHTML(message), { console: false, permanent });
}

/** For clicks: a refusal becomes a notification. Any other error is a fault, and is thrown on. */
export async function forClick(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", say(error.text));
  }
}
