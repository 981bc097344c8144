import type { Source } from "./list.ts";

function isObject(value: unknown): value is Source {
  return typeof value === "object" && value !== null;
}

/** The keys keep their order. */
function rename(object: Source, from: string, to: string): void {
  if (!(from in object)) return;
  for (const [key, value] of Object.entries(object)) {
    delete object[key];
    object[key === from ? to : key] = value;
  }
}

/** What a rule has noted on a card, and the values in a receipt, are not in the card's own terms. */
const OPAQUE = ["args", "notes", "kept", "options", "data", "dice", "from", "to"];

/** Converts each object within a card's facts or an old journal. They are told apart by the keys that they have. */
export function convertFacts(value: unknown): void {
  if (!isObject(value)) return;
  rename(value, "deed", "consequence");
  if (value.kind === "deed") value.kind = "consequence";
  if ("spends" in value) rename(value, "acts", "ruleOnTargets");
  if ("parts" in value) rename(value, "pool", "hitPointBudget");
  if ("events" in value) rename(value, "effect", "operation");
  if (value.target === "world" && typeof value.path === "string")
    value.path = value.path.replace(/^pool\./, "ruleState.time-pool.");
  for (const [key, inner] of Object.entries(value)) if (!OPAQUE.includes(key)) convertFacts(inner);
}

/** A card's author may have written anything there. What is no JSON was not shown before either, and stays as it is. */
export function convertCard({ system }: Source): void {
  if (!isObject(system) || typeof system.facts !== "string") return;
  let facts: unknown;
  try {
    facts = JSON.parse(system.facts);
  } catch {
    return;
  }
  convertFacts(facts);
  system.facts = JSON.stringify(facts);
}
