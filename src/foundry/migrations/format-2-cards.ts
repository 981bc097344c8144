import { readChoice, readChoices } from "../../core/cards/choice-ids.ts";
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

const objectsIn = (list: unknown) => (Array.isArray(list) ? list.filter(isObject) : []);

/** The fields that held a source or a list of them, in a test, a damage roll or a target. */
const SOURCES = [
  "advantage",
  "disadvantage",
  "helpers",
  "fails",
  "lucky",
  "maximized",
  "doubled",
  "helpless",
  "elusive",
  "noCritical",
  "fullyHealed",
  "fullDamage",
  "spared",
  "helped",
  "hindered",
  "evasion",
];
/** Each of these held `{ source, face }`. */
const LIMITS = ["floor", "least", "reroll"];

/** "=Bless" was a name, and becomes `{ name: "Bless" }`. Any other string is a language key, and stays. */
function typedSource(old: unknown): unknown {
  if (Array.isArray(old)) return old.map(typedSource);
  return typeof old === "string" && old.startsWith("=") ? { name: old.slice(1) } : old;
}

function convertSources(object: Source): void {
  for (const key of SOURCES) if (key in object) object[key] = typedSource(object[key]);
  for (const limit of objectsIn(LIMITS.map((key) => object[key]))) limit.source = typedSource(limit.source);
}

/** The list held the same strings that macros still pass. */
function convertChoices(holder: Source): void {
  const { choices } = holder;
  if (Array.isArray(choices)) holder.choices = readChoices(choices.filter((id) => typeof id === "string"));
}

/** A rider or a retry had the id of its button, such as "rider:smite.use1", and now has only its own part of that. */
function convertButtonId(offered: Source): void {
  const choice = typeof offered.id === "string" ? readChoice(offered.id) : undefined;
  if (choice?.kind === "rider" || choice?.kind === "retry") offered.id = choice.id;
}

/** A child's kind was only the start of its key, as in "save:<uuid>". */
function convertChild(child: Source): void {
  if (typeof child.key !== "string") return;
  [child.kind] = child.key.split(":");
  if (child.kind === "counter" && isObject(child.card)) child.card.isCounter = true;
}

/** A scene's roll has sources in its arguments, and a maneuver has a copy of its card's choices there. */
function convertArguments({ id, args }: Source): void {
  if (!isObject(args)) return;
  if (id === "scene-result") convertSources(args);
  if ("margin" in args && "picks" in args) convertChoices(args);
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
  // A request has `choices` too, which are still strings.
  if ("done" in value) convertChoices(value);
  for (const offered of [...objectsIn(value.riders), ...objectsIn(value.retries)]) convertButtonId(offered);
  for (const child of objectsIn(value.children)) convertChild(child);
  convertSources(value);
  convertArguments(value);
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
