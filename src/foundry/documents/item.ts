import { getProperty, setProperty } from "dot-prop";
import { parseInput } from "../../core/base/input.ts";
import { Refusal } from "../../core/base/text.ts";
import type { User } from "../../core/commands/draft.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { unveiled } from "../../core/extension/disguise.ts";
import { MOST_ATTUNED, type ItemType } from "../../core/model/config.ts";
import { itemPacks } from "../base/packs.ts";
import { forMacro, notify } from "../base/refusals.ts";
import { icon } from "../base/system.ts";
import { t } from "../base/words.ts";
import { dispatch } from "../commands/dispatch.ts";
import { dropDefaults, prepareDefaults } from "../fields/sparse-fields.ts";
import type { CardMessage } from "../messages/facts.ts";
import { convertOnRead } from "../migrations/convert.ts";
import { fromMacro, MacroAmount, type MacroRoll } from "../rolls/macro-options.ts";
import { roll } from "../rolls/roll.ts";
import { isOurItem, itemState } from "../world/state.ts";
import { ITEM_MODELS } from "./item-data.ts";
import { formulasHold } from "./item-formulas.ts";
import { keepingOneWorn } from "./worn-armor.ts";

const ARTWORK: Record<ItemType, string> = {
  weapon: icon("broadsword"),
  armor: icon("breastplate"),
  gear: icon("swap-bag"),
  tool: icon("toolbox"),
  consumable: icon("round-bottom-flask"),
  container: icon("knapsack"),
  spell: icon("spell-book"),
  class: icon("laurels"),
  race: icon("person"),
  background: icon("village"),
  subclass: icon("upgrade"),
  feature: icon("scroll-unfurled"),
};

export function newAction(kind: "attack" | "healing") {
  return {
    id: foundry.utils.randomID(),
    kind,
    parts: [{ formula: "1d6", type: kind === "attack" ? "bludgeoning" : "" }],
  };
}

/** An item's data without the settings that are at their default. */
function leanItem<Data>(data: Data): Data {
  const { type, system } = data as { type?: ItemType; system?: object };
  if (data instanceof Item || !system || !type || !Object.hasOwn(ITEM_MODELS, type)) return data;
  const lean = foundry.utils.deepClone(system);
  dropDefaults(lean, (ITEM_MODELS[type] as { schema: object }).schema);
  return { ...data, system: lean };
}

export class GritItem extends Item {
  static override createDocuments<Temporary extends boolean | undefined = undefined>(
    data: (Item.Implementation | Item.CreateData)[] = [],
    operation?: foundry.abstract.Document.Database.CreateOperation<Item.Database.Create<Temporary>>,
  ): Promise<Item.TemporaryIf<Temporary>[]> {
    return keepingOneWorn(operation, () => super.createDocuments(data.map(leanItem), operation));
  }

  static override updateDocuments(
    updates: Item.UpdateData[] | undefined,
    operation?: foundry.abstract.Document.Database.UpdateDocumentsOperation<Item.Database.Update>,
  ): Promise<Item.Implementation[]> {
    return keepingOneWorn(operation, () => super.updateDocuments(updates, operation));
  }

  static override migrateData(source: never, ...options: []) {
    return super.migrateData(convertOnRead("item", source), ...options);
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: ARTWORK[data?.type as ItemType] ?? ARTWORK.gear };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    prepareDefaults(this.system as object);
  }

  use(options: MacroRoll = {}): Promise<CardMessage> {
    return forMacro(() => {
      if (!this.actor || !this.id) throw new Refusal("unowned", { name: this.name });
      if (this.type === "tool") return roll(this.actor, ...fromMacro({ kind: "check" }, { ...options, tool: this.id }));
      return roll(this.actor, ...fromMacro({ kind: "use", item: this.id }, options));
    });
  }

  /** Straight off the item's hit points: hardness is not counted. */
  async applyDamage(amount: number): Promise<void> {
    await forMacro(() => dispatch({ type: "itemDamage", item: this.uuid, amount: parseInput(MacroAmount, amount) }));
  }

  async giveTo(actor: Actor.Implementation, quantity?: number): Promise<void> {
    await forMacro(() => dispatch({ type: "give", item: this.uuid, to: actor?.uuid, quantity }));
  }

  #attunedBeside(): number {
    return (
      this.actor?.items.filter((item) => item.id !== this.id && getProperty(item, "system.attuned") === true).length ??
      0
    );
  }

  /** Rules know an item by its id, which follows its name. A warhammer that its owner names is still a warhammer. */
  #keepIdentity(changed: Item.UpdateData): void {
    const { name } = this._source;
    if (!this.actor || !isOurItem(this) || (changed.name ?? name) === name) return;
    if (getProperty(this._source, "system.identifier") || getProperty(changed, "system.identifier")) return;
    if (itemPacks().some(({ index }) => index.some((entry) => entry.name === name)))
      setProperty(changed, "system.identifier", identifierOf(unveiled(itemState(this))));
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false || !formulasHold(this._source)) return false;
    if (this.type === "weapon" && getProperty(data, "system.actions") === undefined) {
      this.updateSource({ system: { actions: [newAction("attack")] } } as Item.UpdateData);
    }
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preUpdate(changed, options, user)) === false || !formulasHold(changed)) return false;
    if (getProperty(changed, "system.attuned") === true && this.#attunedBeside() >= MOST_ATTUNED) {
      notify("warn", t("refusal.attunement", { name: this.actor?.name ?? "", count: MOST_ATTUNED }));
      return false;
    }
    this.#keepIdentity(changed);
    // An undamaged item stays undamaged when its maximum changes.
    const max: unknown = getProperty(changed, "system.hp.max");
    const stored = getProperty(this._source, "system.hp") as { value: number; max: number } | undefined;
    if (typeof max !== "number" || !stored || getProperty(changed, "system.hp.value") !== undefined) return;
    if (stored.value === stored.max || stored.value > max) setProperty(changed, "system.hp.value", max);
  }
}
