import { onUsedPage } from "../base/pages.ts";
import { renderTemplate } from "../base/system.ts";
import { isRepeatedClick } from "./pressing.ts";

const { DialogV2 } = foundry.applications.api;

/** A dialog may open under the pointer between the two halves of a double click. */
function ignoreRepeatedClick(event: MouseEvent): void {
  if (!isRepeatedClick(event) || !(event.target as Element).closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}

function frameOf(title: string) {
  return {
    window: { title },
    classes: ["grit5e", "grit-dialog"],
    render: (_event: Event, dialog: { element: HTMLElement }) =>
      dialog.element.addEventListener("click", ignoreRepeatedClick, true),
    ...onUsedPage(),
  };
}

export interface Answer {
  /** The button that was pressed. */
  action: string;
  one(this: void, name: string): string;
  all(this: void, name: string): string[];
}

/** `buttons` maps each action to its key under `GRIT`. Enter presses "roll", or the first. Dismissing gives nothing. */
export async function askForm(
  title: string,
  template: string,
  context: object,
  buttons: Record<string, string>,
): Promise<Answer | undefined> {
  const callback =
    (action: string) =>
    (_event: Event, pressed: HTMLButtonElement): Answer => {
      const form = new FormData(pressed.form ?? undefined);
      const all = (name: string) => form.getAll(name).filter((value) => typeof value === "string");
      return { action, all, one: (name) => all(name)[0] ?? "" };
    };
  const main = "roll" in buttons ? "roll" : Object.keys(buttons)[0];
  const answer: unknown = await DialogV2.wait({
    ...frameOf(title),
    content: await renderTemplate(template, context),
    buttons: Object.entries(buttons).map(([action, label]) => ({
      action,
      label: `GRIT.${label}`,
      // Enter in a field presses the form's first submit button, whichever is the default.
      type: action === main ? "submit" : "button",
      default: action === main,
      callback: callback(action),
    })),
  });
  return (answer as Answer | null) ?? undefined;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  return (
    (await DialogV2.confirm({
      ...frameOf(title),
      content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    })) === true
  );
}
