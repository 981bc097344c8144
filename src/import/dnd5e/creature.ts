import * as config from "../../core/model/config.ts";
import { keysOf } from "../../core/base/numbers.ts";
import { capitalized } from "../imported.ts";
import type { Job } from "./job.ts";
import { among, choice, decimal, flag, lookUp, peek, skip, whole, words, type Json } from "./json.ts";
import { feetOf } from "./units.ts";

const LANGUAGES = { deep: "Deep Speech", cant: "Thieves' Cant", sign: "Common Sign Language", ALL: "All" };

/** What effects that are at work add to a field that we keep on the actor. */
export function granted({ changes }: Job, key: string): string[] {
  return changes.filter((change) => change.key === key).map(({ value }) => value);
}

/** Scores, training and challenge: what formulas read. */
export function readScores({ actor, owner }: Job): void {
  const { abilities, skills, attributes, details, currency } = actor.system;
  const system = owner?.system;
  for (const id of config.ABILITIES) {
    abilities[id].value = whole(system, `abilities.${id}.value`, 0, 30) ?? 10;
    abilities[id].proficient = whole(system, `abilities.${id}.proficient`, 0, 1) ?? 0;
  }
  for (const id of keysOf(config.SKILLS)) {
    skills[id].value = decimal(system, `skills.${id}.value`, 0, 2) ?? 0;
    choice(system, `skills.${id}.ability`, [config.SKILLS[id]]);
  }
  for (const coin of config.COINS) currency[coin] = whole(system, `currency.${coin}`) ?? 0;
  attributes.spellcasting = choice(system, "attributes.spellcasting", config.ABILITIES) ?? "";
  details.cr =
    decimal(system, "details.cr", 0, 30) ?? (actor.type === "npc" && peek(system, "details.cr") === undefined ? 1 : 0);
  details.xp = actor.type === "character" ? (whole(system, "details.xp.value") ?? 0) : 0;
}

/** A race gives speeds and senses wherever the actor has none of its own. */
function readBody(job: Job, system: unknown, race: unknown): void {
  const { movement, senses } = job.actor.system.attributes;
  const feet = (group: string, ...paths: string[]) =>
    [peek(system, `attributes.${group}`), peek(race, group)]
      .flatMap((holder) => paths.map((path) => feetOf({ job }, holder, path)))
      .find(Boolean) ?? 0;
  for (const kind of config.MOVEMENTS) movement[kind] = feet("movement", kind, `speeds.${kind}`);
  movement.hover = [flag(system, "attributes.movement.hover"), flag(race, "movement.hover")].includes(true);
  for (const sense of config.SENSES) {
    const more = sense === "darkvision" ? [] : granted(job, `attributes.senses.${sense}`);
    senses[sense] = Math.max(
      feet("senses", sense, `ranges.${sense}`),
      ...more.map((value) => Number(/^\d{1,4}$/.exec(value) ?? 0)),
    );
  }
}

function creatureType(type: unknown): string {
  if (typeof type === "string") return type;
  const [value, custom, subtype] = ["value", "custom", "subtype"].map((key) => words(type, key));
  const name = value === "custom" ? custom : value;
  return `${words(type, "swarm") ? `swarm of ${name}s` : name}${subtype ? ` (${subtype})` : ""}`;
}

function languagesOf(job: Job, system: unknown): string {
  const spoken = [...among(system, "traits.languages.value"), ...granted(job, "traits.languages.value")];
  const own = [words(system, "traits.languages.custom"), ...granted(job, "traits.languages.custom")];
  const telepathy = feetOf({ job }, peek(system, "traits.languages.communication.telepathy"), "value");
  const all = [
    ...spoken.map((id) => lookUp({ id }, "id", LANGUAGES) ?? capitalized(id)),
    ...own.flatMap((list) => list.split(";")).map((name) => name.trim()),
    telepathy ? `telepathy ${telepathy} ft.` : "",
  ];
  return [...new Set(all)].filter(Boolean).join(", ");
}

/** All of the actor that no other number depends on. */
export function readCreature(job: Job, owner: Json): void {
  const { system } = owner;
  const { attributes, details, traits, resources, house } = job.actor.system;
  const origin = (type: string) => job.pieces.find(({ item }) => item.type === type);
  const race = origin("race")?.source.system;
  readBody(job, system, race);
  for (const key of ["race", "background"] as const) {
    const named = words(system, `details.${key}`);
    details[key] = origin(key)?.item.name ?? (/^[a-z\d]{16}$/i.test(named) ? "" : named);
  }
  details.type = creatureType(peek(race, "type")) || creatureType(peek(system, "details.type"));
  details.alignment = words(system, "details.alignment");

  skip(system, "details.type");
  traits.size = choice(system, "traits.size", keysOf(config.SIZES)) ?? "med";
  traits.languages = languagesOf(job, system);
  traits.ci.value = among(system, "traits.ci.value", config.CONDITIONS);
  for (const id of ["dr", "di", "dv"] as const) {
    const isAll = among(system, `traits.${id}.value`, ["ALL"]).length > 0;
    traits[id].value = isAll ? [...config.DAMAGE_TYPES] : among(system, `traits.${id}.value`, config.DAMAGE_TYPES);
    traits[id].bypasses = among(system, `traits.${id}.bypasses`, config.BYPASSES);
  }
  attributes.exhaustion ||= whole(system, "attributes.exhaustion", 0, 6) ?? 0;
  skip(system, "attributes.exhaustion");
  for (const tally of ["success", "failure"] as const)
    attributes.death[tally] = whole(system, `attributes.death.${tally}`, 0, 3) ?? 0;
  house.inspiration = Number(flag(system, "attributes.inspiration"));
  resources.legact.max = whole(system, "resources.legact.max") ?? 0;
  const max = whole(system, "resources.legres.max") ?? 0;
  const left = whole(system, "resources.legres.value") ?? max;
  resources.legres = { max, spent: whole(system, "resources.legres.spent") ?? Math.max(max - left, 0) };
}
