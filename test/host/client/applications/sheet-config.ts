import type { Document } from "../documents/document.ts";
import { fail, knownOptions } from "../strict.ts";
import type { ApplicationV2 } from "./application.ts";

interface Registration {
  documentName: string;
  sheet: typeof ApplicationV2;
  types?: string[];
  makeDefault?: boolean;
}

const registrations: Registration[] = [];

export function sheetClassFor({ documentName, type }: Document): typeof ApplicationV2 | undefined {
  const fitting = registrations.filter(
    (each) => each.documentName === documentName && (each.types?.includes(type) ?? true),
  );
  return (fitting.findLast((each) => each.makeDefault) ?? fitting.at(-1))?.sheet;
}

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    sheet: typeof ApplicationV2,
    options: Partial<Registration> = {},
  ): void {
    knownOptions("registerSheet", options, "types makeDefault label canBeDefault canConfigure themes");
    if (sheet.name.length < 3) fail(`The bundler has renamed a sheet class to "${sheet.name}".`);
    registrations.push({ ...options, documentName, sheet });
  },
};
