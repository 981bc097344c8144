import { isAtWork } from "../../core/creature/bonuses.ts";
import { deepCopy } from "../../core/builder/work.ts";
import { ARMOR_CATEGORIES, COINS, FEATURE_CATEGORIES, type ItemType } from "../../core/model/config.ts";
import { idFrom } from "../../core/base/ids.ts";
import { containersOf, indexItems } from "../../core/items/items.ts";
import { isPhysical } from "../../core/model/state.ts";
import { ACTION } from "../../core/model/initial.ts";
import { text } from "../../core/base/text.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { blankItem, oneOf, withIds } from "../imported.ts";
import { traitBonuses } from "../traits.ts";
import { actionsOf, activitiesOf, joinSave } from "./activities.ts";
import { castBy, castsOf } from "./casts.ts";
import { readClass, readGrowth } from "./classes.ts";
import { bear, bonusesOfChanges, changesOf, effectOf, isEnchantment, isPassive } from "./effects.ts";
import { enchant } from "./enchantments.ts";
import { readGoods } from "./goods.ts";
import { note, scopeOf, type Job, type Piece } from "./job.ts";
import { among, entryOf, flag, peek, records, skipAll, whole, words, type Json } from "./json.ts";
import { upgradeItem } from "./legacy.ts";
import { pictureOf } from "./pictures.ts";
import { asidesOf, proseOf, withoutTags } from "./prose.ts";
import { readSpell } from "./spell.ts";
import { adopt } from "./twins.ts";
import { readUses } from "./uses.ts";

export const ITEM_TYPES: Record<string, ItemType> = {
  weapon: "weapon",
  equipment: "gear",
  loot: "gear",
  tool: "tool",
  consumable: "consumable",
  container: "container",
  backpack: "container",
  feat: "feature",
  facility: "feature",
  spell: "spell",
  class: "class",
  subclass: "subclass",
  race: "race",
  background: "background",
};

function pieceOf(job: Job, source: Json, id: string): Piece {
  const enchanted = enchant(source);
  upgradeItem(source);
  const kind = words(source, "type");
  const isArmor = kind === "equipment" && oneOf(ARMOR_CATEGORIES, peek(source, "system.type.value"));
  const type = isArmor ? "armor" : (entryOf(ITEM_TYPES, kind) ?? "feature");
  const item = blankItem(id, words(source, "name") || kind || type, type);
  // A monster's trait may share its name with a class's feature and mean something else.
  const isTrait = type === "feature" && (job.actor.type === "npc" || peek(source, "system.type.value") === "monster");
  const twin = isTrait ? undefined : job.shelf(type, item.name);
  const piece = { source, item, twin };
  item.img = pictureOf(job, source, "img", twin?.img);
  const identifier = twin?.system.identifier || words(source, "system.identifier");
  if (identifier !== identifierOf(item)) item.system.identifier = identifier;
  if (twin) item.system.house = deepCopy(twin.system.house);
  if (kind === "facility" || !entryOf(ITEM_TYPES, kind)) enchanted.push(text("import.lost.itemType", { type: kind }));
  // dnd5e marks the changes to a spell that an item casts with an enchantment.
  if (!castBy(piece)) for (const line of enchanted) note(scopeOf(job, piece), line);
  return piece;
}

/** The items with their types, and the classes in full: all that a formula can ask of the actor. */
export function openItems(job: Job, sources: Json[]): void {
  const ids = new Set<string>();
  job.pieces = sources
    .toSorted((a, b) => (whole(a, "sort", -1e9) ?? 0) - (whole(b, "sort", -1e9) ?? 0))
    .map((source, index) => {
      const given = words(source, "_id");
      const id = /^[a-z\d]{16}$/i.test(given) && !ids.has(given) ? given : idFrom(`item ${index}`);
      ids.add(id);
      return pieceOf(job, source, id);
    });
  for (const piece of job.pieces)
    if (piece.item.type === "class") readClass(scopeOf(job, piece), piece.item, piece.source.system);
  job.actor.items = job.pieces.filter((piece) => !castBy(piece) || !job.owner).map(({ item }) => item);
  readGrowth(job);
}

function stow(job: Job): void {
  const byId = indexItems(job.actor.items);
  for (const piece of job.pieces) {
    const { item, source } = piece;
    if (!isPhysical(item)) continue;
    const outermost = containersOf(item, byId).at(-1) ?? item;
    if (outermost.system.container) {
      outermost.system.container = "";
      // An owned item whose container is gone lies loose in dnd5e too.
      if (!job.owner) note(scopeOf(job, piece), text("import.note.container"));
    }
    if (!job.owner) continue;
    const coins = COINS.map((coin) => [coin, whole(source, `system.currency.${coin}`) ?? 0] as const);
    const { currency } = job.actor.system;
    for (const [coin, count] of coins) currency[coin] = Math.min(currency[coin] + count, 1_000_000_000);
    if (coins.some(([, count]) => count)) note(scopeOf(job, piece), text("import.note.coins"));
  }
}

/** Each item's own fields, and what it does for its owner. */
export function readItems(job: Job): void {
  for (const piece of job.pieces) {
    const { item, source } = piece;
    const scope = scopeOf(job, piece);
    if (isPhysical(item)) readGoods(scope, item, source.system);
    if (item.type === "spell") readSpell(scope, item, source.system);
    const linked = activitiesOf(scope).flatMap((activity) => records(activity, "effects").map(({ _id }) => _id));
    // dnd5e holds these back until an enchantment brings them.
    const riders = among(source, "flags.dnd5e.riders.effect");
    for (const effect of records(source, "effects").filter((one) => !isEnchantment(one))) {
      const isRider = riders.includes(words(effect, "_id"));
      const isOn = flag(effect, "transfer") && !flag(effect, "disabled");
      if (isRider) {
        note(scope, text("import.lost.rider", { name: words(effect, "name") }));
        skipAll(effect);
        continue;
      }
      if (isPassive(effect) && item.type !== "spell") {
        const changes = changesOf(effect);
        const works = isAtWork(item) && job.owner !== undefined;
        item.system.bonuses.push(...bonusesOfChanges(scope, changes, works));
        if (works) job.changes.push(...changes);
      } else if (job.owner && flag(effect, "transfer") && (isOn || !linked.includes(effect._id)))
        bear(job, effect, scope, isPhysical(item) && !isAtWork(item));
      else if (!linked.includes(effect._id)) {
        const made = effectOf(scope, effect);
        const use = { ...deepCopy(ACTION), kind: "utility", activation: "free", name: made.name } as const;
        item.system.actions.push({
          ...use,
          self: flag(effect, "transfer"),
          pay: { ...use.pay, with: "none" },
          effects: [made],
        });
      }
    }
  }
  stow(job);
  job.actor.items = [...job.actor.items];
}

function readActions(job: Job, piece: Piece): void {
  const { item, source } = piece;
  const scope = scopeOf(job, piece);
  const riders = among(source, "flags.dnd5e.riders.activity");
  const actions = activitiesOf(scope).flatMap((activity) => {
    if (activity.type === "cast") return castsOf(scope, item, activity);
    // A tool's own check and the use of a legendary resistance need no action here.
    const isBuiltIn =
      (item.type === "tool" && activity.type === "check") ||
      records(activity, "consumption.targets").some(({ target }) => target === "resources.legres.value");
    const isRider = riders.includes(words(activity, "_id"));
    if (isRider) note(scope, text("import.lost.rider", { name: words(activity, "name") || words(activity, "type") }));
    if (!isBuiltIn && !isRider) return actionsOf(scope, item, activity);
    skipAll(activity);
    return [];
  });
  item.system.actions = withIds([...joinSave(actions), ...item.system.actions]);
  if (item.type === "spell" && !item.system.actions.length)
    item.system.actions = withIds([{ ...deepCopy(ACTION), kind: "utility" }]);
  if (item.type !== "feature") return;
  const isFeat = words(source, "system.type.value") === "feat";
  item.system.category = isFeat ? "feat" : (oneOf(FEATURE_CATEGORIES, actions[0]?.activation) ?? "trait");
}

/** Uses, actions and descriptions, which need the actor's numbers. Spells go first, since other items cast them. */
export function finishItems(job: Job): void {
  for (const piece of job.pieces) readUses(scopeOf(job, piece), piece.item, peek(piece.source, "system.uses"));
  const adopted: string[] = [];
  for (const piece of job.pieces.toSorted(
    (a, b) => Number(b.item.type === "spell") - Number(a.item.type === "spell"),
  )) {
    const { item, source } = piece;
    const scope = scopeOf(job, piece);
    readActions(job, piece);
    item.system.description = proseOf(scope, words(source, "system.description.value")) + asidesOf(scope, source);
    const isTrait = item.type === "feature" && !piece.twin && !item.system.bonuses.length;
    if (isTrait && job.actor.type === "npc")
      item.system.bonuses = traitBonuses(item.name, withoutTags(item.system.description));
    if (adopt(job, piece)) adopted.push(item.name);
  }
  job.actor.items = [...job.actor.items];
  if (adopted.length) note({ job }, text("import.note.adopted", { list: [...new Set(adopted)].join(", ") }));
}
