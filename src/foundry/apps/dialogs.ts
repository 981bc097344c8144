import { onUsedPage } from "../pages.ts";
import { renderTemplate } from "../system.ts";

const { DialogV2 } = foundry.applications.api;
const CLASSES = ["grit5e", "grit-dialog"];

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
    window: { title },
    classes: CLASSES,
    ...onUsedPage(),
    content: await renderTemplate(template, context),
    buttons: Object.entries(buttons).map(([action, label]) => ({
      action,
      label: `GRIT.${label}`,
      default: action === main,
      callback: callback(action),
    })),
  });
  return (answer as Answer | null) ?? undefined;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  return (
    (await DialogV2.confirm({
      window: { title },
      classes: CLASSES,
      ...onUsedPage(),
      content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    })) === true
  );
}
