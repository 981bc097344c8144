import Handlebars from "handlebars";
import { fetchText } from "../pending.ts";

export { Handlebars };

type Template = Handlebars.TemplateDelegate;

export async function getTemplate(path: string, id = path): Promise<Template> {
  if (!(id in Handlebars.partials)) Handlebars.registerPartial(id, Handlebars.compile(await fetchText(path)));
  return Handlebars.partials[id] as Template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (error) {
    // Handlebars' own exceptions are not real errors, and lose their message on the way out of the browser.
    throw error instanceof Handlebars.Exception ? new Error(`${path}: ${error.message}`) : error;
  }
}
