export const SYSTEM = "grit5e";

export function template(name: string): string {
  return `systems/${SYSTEM}/templates/${name}.hbs`;
}

/** The build ships each icon that is named in a call to this. */
export function icon(name: string): string {
  return `systems/${SYSTEM}/icons/${name}.svg`;
}

export const PANEL_PARTIALS = ["panels", "buttons", "field", "form", "options"].map((name) =>
  template(`parts/${name}`),
);
const PARTIALS = ["terms", "options", "card", "field", "buttons", "turn"].map((name) => template(`parts/${name}`));

export async function renderTemplate(name: string, context: object): Promise<string> {
  const { handlebars } = foundry.applications;
  await handlebars.loadTemplates(PARTIALS);
  return handlebars.renderTemplate(template(name), context as Record<string, unknown>);
}

/** Rich text with its links drawn. Secret blocks are kept only for an owner of the document that it belongs to. */
export function enrich(html: string, relativeTo?: Actor.Implementation | Item.Implementation): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: relativeTo?.isOwner ?? false,
    relativeTo,
  });
}
