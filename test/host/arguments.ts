import type { Generation } from "./shared/protocol.ts";

export const GENERATION_OPTION = { generation: { type: "string", default: "14" } } as const;

export function parseGeneration(text: string): Generation {
  if (text !== "13" && text !== "14") throw new Error(`--generation is "${text}". It must be 13 or 14.`);
  return Number(text) as Generation;
}
