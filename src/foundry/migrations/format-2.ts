import { getProperty, setProperty } from "dot-prop";
import { sum } from "../../core/base/numbers.ts";
import { TOOL_PATH, type LedgerEntry } from "../../core/builder/ledger.ts";
import { EXPERIENCE } from "../../core/builder/progress.ts";
import { slug } from "../../core/base/slug.ts";
import { convertCard, convertFacts } from "./format-2-cards.ts";
import type { Migration, Source } from "./list.ts";

/** What these steps read of an item of format 1. Most of its settings are absent while at their default. */
interface OldItem {
  _id: string;
  name: string;
  type: string;
  system?: {
    identifier?: string;
    proficient?: number;
    levels?: number;
    quantity?: number;
    equipped?: boolean;
    attunement?: boolean;
    attuned?: boolean;
    bonuses?: { kind?: string; value?: string; when?: string[] }[];
  };
}

const HIT_POINTS = "system.attributes.hp.max";
/** A token's items are converted apart from the token, so a tool leaves its training here for that. */
const FORMER_TRAINING = "flags.grit5e.formerTraining";
/** The ready-made sorcerer had the first 3 hit points of Draconic Resilience in the stored maximum. */
const SHORT_RESILIENCE = "@classes.sorcerer.levels - 3";

function listAt<Row>(source: object, path: string): Row[] {
  const list: unknown = getProperty(source, path);
  return Array.isArray(list) ? (list as Row[]) : [];
}

const itemsOf = (actor: Source) => listAt<OldItem>(actor, "items");
const ledgerOf = (actor: Source) => listAt<Partial<LedgerEntry>>(actor, "flags.grit5e.ledger");
const bonusesOf = (item: OldItem) => item.system?.bonuses ?? [];
const isTool = ({ type }: OldItem) => type === "tool";
const toolId = ({ name, system }: OldItem) => system?.identifier || slug(name);
const trainingOf = (tool: OldItem) => tool.system?.proficient ?? Number(getProperty(tool, FORMER_TRAINING) ?? 0);

/** 0 for an actor with no class. */
const classLevels = (actor: Source) =>
  sum(itemsOf(actor).map(({ type, system }) => (type === "class" ? (system?.levels ?? 1) : 0)));

/** Training moves from each tool to its owner. Of two sets, the better counts. */
function moveToolTraining(actor: Source): void {
  if (!itemsOf(actor).some(isTool)) return;
  const levels = new Map<string, number>();
  for (const tool of [...listAt<OldItem>(actor, "inheritedItems"), ...itemsOf(actor)].filter(isTool))
    levels.set(toolId(tool), Math.max(levels.get(toolId(tool)) ?? 0, trainingOf(tool)));
  setProperty(
    actor,
    "system.tools",
    [...levels].flatMap(([id, value]) => (value ? { id, value } : [])),
  );
}

/** The builder's record named the tool that it trained, or had added. It now names the training. */
function moveRecordedTraining(actor: Source): void {
  const ledger = ledgerOf(actor);
  for (const tool of itemsOf(actor).filter(isTool)) {
    const path = TOOL_PATH + toolId(tool);
    const edits = ledger
      .flatMap((entry) => entry.edits ?? [])
      .filter((edit) => edit.item === tool._id && edit.path === "proficient");
    const to = edits[0]?.from ?? trainingOf(tool);
    for (const edit of edits) Object.assign(edit, { item: "", path });
    const adding = ledger.find(({ items }) => items?.includes(tool._id));
    adding?.edits?.unshift({ item: "", path, from: 0, to, ofSubclass: adding.ofSubclass?.includes(tool._id) === true });
  }
}

/**
 * The items whose Constitution is in the stored maximum: features that the builder gave, and what an imported or
 * hand-made creature came with. Whatever was dropped from a compendium left the maximum alone.
 */
function countedItems(actor: Source): OldItem[] {
  const isFromPack = (source: object) => Boolean(getProperty(source, "_stats.compendiumSource"));
  const isAtWork = ({ type, system = {} }: OldItem) =>
    type === "feature" || (system.equipped === true && (!system.attunement || system.attuned === true));
  if (ledgerOf(actor).length) {
    const given = ledgerOf(actor).flatMap(({ items }) => items ?? []);
    return itemsOf(actor).filter(({ _id, type }) => type === "feature" && given.includes(_id));
  }
  return isFromPack(actor) ? [] : itemsOf(actor).filter((item) => isAtWork(item) && !isFromPack(item));
}

/** What items add is now worked out, so it comes out of the stored maximum. */
function takeOutItemHitPoints(actor: Source): void {
  const [max, own] = [HIT_POINTS, "system.abilities.con.value"].map((path): unknown => getProperty(actor, path));
  if (typeof max !== "number" || typeof own !== "number") return;
  const values = (kind: string) =>
    countedItems(actor)
      .flatMap(bonusesOf)
      .flatMap((bonus) => (bonus.kind === kind && bonus.when?.join() === "con" ? Number(bonus.value) || 0 : []));
  const raised = Math.max(own, Math.min(own + sum(values("scoreUpTo20")), 20));
  const score = Math.max(raised + sum(values("score")), ...values("scoreAtLeast"));
  const level =
    (actor.type === "character" && classLevels(actor)) || Number(getProperty(actor, "system.details.level") ?? 1);
  const resilient = itemsOf(actor)
    .flatMap(bonusesOf)
    .some(({ value }) => value === SHORT_RESILIENCE);
  const counted = (Math.floor(score / 2) - Math.floor(own / 2)) * level + (resilient ? 3 : 0);
  if (counted) setProperty(actor, HIT_POINTS, Math.max(max - counted, 1));
}

/** Levels that were gained by milestones brought no experience points. */
function catchUpExperience(actor: Source): void {
  const xp: unknown = getProperty(actor, "system.details.xp");
  const least = actor.type === "character" ? (EXPERIENCE[classLevels(actor) - 1] ?? 0) : 0;
  const byMilestones = xp === 0 || Boolean(getProperty(actor, "system.house.milestone"));
  if (typeof xp === "number" && xp < least && byMilestones) setProperty(actor, "system.details.xp", least);
}

export const toFormat2: Migration = {
  to: 2,
  actor(source) {
    moveToolTraining(source);
    moveRecordedTraining(source);
    takeOutItemHitPoints(source);
    catchUpExperience(source);
  },
  message: convertCard,
  // The time pool's fields lay at the top of the setting.
  world(source) {
    for (const field of ["count", "resting", "scenes"].filter((name) => name in source)) {
      setProperty(source, `ruleState.time-pool.${field}`, source[field]);
      delete source[field];
    }
    convertFacts(source.journal);
  },
  item(source) {
    const item = source as unknown as OldItem;
    for (const bonus of bonusesOf(item)) if (bonus.value === SHORT_RESILIENCE) bonus.value = "@classes.sorcerer.levels";
    if (!isTool(item)) return;
    if (item.system?.proficient) setProperty(source, FORMER_TRAINING, item.system.proficient);
    delete item.system?.proficient;
  },
};
