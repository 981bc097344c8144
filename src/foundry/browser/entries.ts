import * as v from "valibot";
import { keysOf } from "../../core/base/numbers.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { inGold } from "../../core/items/coin.ts";
import { COINS, RARITIES, SCHOOLS, SIZES } from "../../core/model/config.ts";
import { ACTOR, ITEMS } from "../../core/model/initial.ts";
import type { ItemState } from "../../core/model/state.ts";
import { t } from "../base/words.ts";
import { challengeWords } from "../controls/number-views.ts";
import { kindLabel, levelLabel, typeLabel } from "./labels.ts";

export const INDEX_FIELDS = {
  Item: ["identifier", "of", "level", "school", "classes", "category", "magical", "rarity", "price"],
  Actor: ["details.cr", "details.type", "traits.size"],
};
export type Listed = keyof typeof INDEX_FIELDS;

export interface IndexRow {
  uuid: string;
  name?: string;
  img?: string | null;
  type?: string;
  system?: unknown;
}

interface Facts {
  level?: number;
  school?: string;
  /** Class identifiers: those that have a spell on their list, or a class's own. */
  classes?: string[];
  cr?: number;
  /** A creature's type without its tags, or an item's category. */
  type?: string;
  rarity?: string;
  /** In gold pieces. Absent for a thing that has no price. */
  price?: number;
  /** What is shown at the end of its row. */
  figure?: string;
}

export interface Entry extends Facts {
  uuid: string;
  documentName: Listed;
  name: string;
  img: string;
  /** The document's subtype. */
  kind: string;
  pack: string;
  detail: string;
}

const INITIAL: Partial<Record<string, object>> = { ...ITEMS };

// An index is raw data, which a module's pack or an unknown subtype may fill with anything.
const loose = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);
const ItemFields = v.object({
  identifier: loose(v.string()),
  of: loose(v.string()),
  level: loose(v.number()),
  school: loose(v.picklist(SCHOOLS)),
  classes: loose(v.array(v.string())),
  category: loose(v.string()),
  magical: loose(v.boolean()),
  rarity: loose(v.picklist(RARITIES)),
  price: loose(v.object({ value: loose(v.number()), denomination: loose(v.picklist(COINS)) })),
});
const ActorFields = v.object({
  details: loose(v.object({ cr: loose(v.number()), type: loose(v.string()) })),
  traits: loose(v.object({ size: loose(v.picklist(keysOf(SIZES))) })),
});

type Reading = Facts & { words: (string | undefined)[] };

function readItem(kind: string, name: string, stored: object): Reading {
  const system = v.parse(ItemFields, { ...INITIAL[kind], ...stored });
  const { level, school, category, rarity, price } = system;
  if (kind === "spell")
    return {
      level,
      school,
      classes: system.classes,
      words: [school && t(`school.${school}`)],
      figure: level === undefined ? "" : levelLabel(level),
    };
  if (kind === "subclass") return { classes: system.of ? [system.of] : [], words: [] };
  if (kind === "class") return { classes: [identifierOf({ name, system } as ItemState)], words: [] };
  const { value = ITEMS.gear.price.value, denomination = ITEMS.gear.price.denomination } = price ?? {};
  return {
    type: category,
    rarity: rarity ?? (price && !system.magical ? "mundane" : undefined),
    words: [category && typeLabel(category), rarity && t(`rarity.${rarity}`)],
    ...(value > 0 && {
      price: inGold({ value, denomination }),
      figure: t(`browser.coins.${denomination}`, { value: value.toLocaleString(game.i18n.lang) }),
    }),
  };
}

function readMonster(stored: object): Reading {
  const { details, traits } = v.parse(ActorFields, stored);
  const { cr = ACTOR.details.cr, type = ACTOR.details.type } = details ?? {};
  return {
    cr,
    // "humanoid (goblinoid)" is a humanoid, and "swarm of Tiny beasts" a swarm.
    type:
      type
        .toLowerCase()
        .replace(/\(.*| of .*/, "")
        .trim() || undefined,
    words: [`${t(`size.${traits?.size ?? ACTOR.traits.size}`)} ${type}`.trim()],
    figure: t("browser.cr", { cr: challengeWords(cr) }),
  };
}

/** Our packs leave out each field that has its initial value, so those are filled in here. */
export function readEntry(row: IndexRow, documentName: Listed, pack: string): Entry {
  const { uuid, name = "", type: kind = "base" } = row;
  const stored = { ...(row.system as object | undefined) };
  const { words, ...facts }: Reading =
    documentName === "Item" ? readItem(kind, name, stored) : kind === "npc" ? readMonster(stored) : { words: [] };
  const detail = [kindLabel(documentName, kind), ...words].filter(Boolean).join(" · ");
  return { ...facts, uuid, documentName, name, img: row.img ?? "", kind, pack, detail };
}
