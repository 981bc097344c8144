import * as v from "valibot";
import { keysOf, recordOf } from "../base/numbers.ts";
import * as config from "./config.ts";
import {
  choice,
  choiceOrBlank,
  flag,
  html,
  listOf,
  decimal,
  modifier,
  rowsOf,
  setOf,
  setOfWords,
  sparse,
  whole,
  wholeOrNull,
  words,
} from "./fields.ts";
import { Pending } from "./pending.ts";
import { house, ruleState } from "./rule-fields.ts";

/** This many successes make a dying creature stable, and this many failures kill it. */
export const DEATH_SAVES = 3;

/** A multiple of the proficiency bonus: 0, 0.5, 1 or 2. */
const proficiency = (initial: number) => decimal(initial, 0, 2);

/** The damage types that a creature resists, is immune to or is vulnerable to, and what gets past that. */
const DamageTrait = v.object({ value: setOf(config.DAMAGE_TYPES), bypasses: setOf(config.BYPASSES) });
export interface DamageTrait extends v.InferOutput<typeof DamageTrait> {}

const Attributes = v.object({
  hp: v.object({
    value: whole(10),
    /** Counts Constitution at its stored score. `maxHitPoints` adds what an effect on the score changes. */
    max: whole(10),
    temp: whole(),
    formula: words(),
  }),
  ac: v.object({
    /** A fixed AC, which replaces armour, Dexterity and `bonus`. */
    flat: wholeOrNull(),
    /** Natural armour, before Dexterity. */
    natural: wholeOrNull(),
    bonus: modifier(),
  }),
  hd: v.object({ faces: whole(8, 1, 100), spent: whole() }),
  init: v.object({ bonus: modifier() }),
  death: v.object({
    success: whole(0, 0, DEATH_SAVES),
    failure: whole(0, 0, DEATH_SAVES),
    stable: flag(),
    /** Set while only the DM may know the tally, after a blind death save. */
    concealed: flag(),
  }),
  exhaustion: whole(0, 0, 6),
  /** The ability for spells that come from none of the actor's classes, such as a monster's. */
  spellcasting: choiceOrBlank(config.ABILITIES),
  movement: v.object({ ...recordOf(config.MOVEMENTS, (mode) => whole(mode === "walk" ? 30 : 0)), hover: flag() }),
  senses: v.object(recordOf(config.SENSES, () => whole())),
});

const Traits = v.object({
  size: choice(keysOf(config.SIZES), "med"),
  /** Damage resistances. */
  dr: DamageTrait,
  /** Damage immunities. */
  di: DamageTrait,
  /** Damage vulnerabilities. */
  dv: DamageTrait,
  /** Condition immunities. */
  ci: v.object({ value: setOf(config.CONDITIONS) }),
  languages: words(),
  /**
   * The weapons that it is proficient with, by category or identifier: "simple", "longsword". While this and `armor`
   * are both empty, it is proficient with everything.
   */
  weapons: setOfWords(),
  armor: setOf<readonly string[]>(config.ARMOR_CATEGORIES),
});

function details(highestLevel: number) {
  return v.object({
    /** A character's level, which its classes set if it has any; an NPC's number of hit dice. */
    level: whole(1, 1, highestLevel),
    /** An NPC's level as a full caster. */
    casterLevel: whole(0, 0, 20),
    cr: decimal(0, 0, 30),
    /** A character's experience points. */
    xp: whole(),
    class: words(),
    race: words(),
    background: words(),
    /** The creature type, such as "humanoid (goblinoid)". */
    type: words(),
    alignment: words(),
    biography: html(),
  });
}

function creature(highestLevel: number) {
  return v.object({
    schemaVersion: whole(config.SCHEMA_VERSION, 1),
    abilities: v.object(
      recordOf(config.ABILITIES, () => v.object({ value: whole(10, 0, 30), proficient: whole(0, 0, 1) })),
    ),
    skills: v.object(recordOf(keysOf(config.SKILLS), () => v.object({ value: proficiency(0), bonus: modifier() }))),
    /** Training in tools, by their identifier. */
    tools: rowsOf({ id: words(), value: proficiency(1) }),
    attributes: Attributes,
    details: details(highestLevel),
    traits: Traits,
    currency: v.object(recordOf(config.COINS, () => whole())),
    /** Spell slots. A null `max` follows from the classes, and a null `value` means that none is spent. */
    spells: v.object(recordOf(config.SLOT_KEYS, () => v.object({ value: wholeOrNull(), max: wholeOrNull() }))),
    resources: v.object({
      /** Legendary actions in a round. */
      legact: v.object({ max: whole() }),
      /** Legendary resistances in a day. */
      legres: v.object({ max: whole(), spent: whole() }),
    }),
    pending: sparse(Pending),
    house: house("actor"),
    ruleState: ruleState(),
  });
}

const Npc = creature(100);

/** What each type of actor stores under `system`. */
export const ACTOR_SYSTEMS = {
  character: creature(20),
  npc: Npc,
  /** A party has a creature's fields so that it can hold items and coin as any actor does. */
  party: v.object({ ...Npc.entries, members: listOf(words()) }),
};

export interface StoredActorSystem extends v.InferOutput<typeof Npc> {}

/** A character's or an NPC's `system` as core reads it: what is stored, with the spell slots worked out. */
export interface ActorSystem extends Omit<StoredActorSystem, "spells"> {
  spells: Record<config.SlotKey, { value: number; max: number }>;
}
