import * as config from "../../core/model/config.ts";
import { worthOf } from "../../core/items/items.ts";
import { isPhysical, type ItemState } from "../../core/model/state.ts";
import type { Rules } from "../../core/extension/rule.ts";
import { isVeiled, unveiled } from "../../core/extension/disguise.ts";
import { list, t } from "../base/words.ts";
import { conditionView } from "./action-views.ts";
import { spellFacts } from "./spells-view.ts";
import { labelled } from "../controls/field-views.ts";
import { actionForms, bonusForms, fieldsOf, grantForms, optional, type Field } from "./forms.ts";
import { panelsView } from "../panels/view.ts";
import { rules } from "../world/settings.ts";
import { actorState, itemState } from "../world/state.ts";
import { editorView, tabsView } from "./common.ts";
import { historyView } from "./history-view.ts";

function ownFields(type: ItemState["type"], field: Field) {
  const category = (ids: readonly string[]) => field("category", "category", labelled(ids, "category"));
  switch (type) {
    case "weapon":
      return [
        category(config.WEAPON_CATEGORIES),
        ...["magicalBonus", "critical", "ranged", "proficient"].map((path) => field(path)),
        field("ammunition", "ammunition", optional(config.AMMUNITION, "ammunition")),
        field("base"),
        field("properties", "properties", labelled(config.WEAPON_PROPERTIES, "property")),
      ];
    case "armor":
      return [
        category(config.ARMOR_CATEGORIES),
        ...["ac", "magicalBonus", "strength", "checkPenalty", "stealthDisadvantage"].map((path) => field(path)),
      ];
    case "tool":
      return [field("ability", "ability", labelled(config.ABILITIES, "source"))];
    case "container":
      return [field("capacity"), field("weightlessContents")];
    case "consumable":
      return [field("ammunition", "ammunitionKind", optional(config.AMMUNITION, "ammunition")), field("magicalBonus")];
    case "spell":
      return [
        field("level", "spellLevel"),
        field("school", "school", labelled(config.SCHOOLS, "school")),
        field("mode", "spellMode", labelled(config.SPELL_MODES, "spellMode")),
        field("ability", "spellAbility", optional(config.ABILITIES, "source", "ui.automatic")),
        ...["castingTime", "reach", "duration", "classes", "ritual", "concentration"].map((path) => field(path)),
        ...["verbal", "somatic", "material", "cost", "consumed"].map((path) =>
          field(`components.${path}`, `component.${path}`),
        ),
      ];
    case "class":
      return [
        field("levels"),
        field(
          "hitDie",
          "hitDie",
          config.HIT_DIE_FACES.map((faces) => [faces, `d${faces}`]),
        ),
        field("hitDiceSpent"),
        field("caster", "caster", optional(config.CASTERS, "caster")),
        field("spellAbility", "spellAbility", optional(config.ABILITIES, "source")),
        field("rituals", "rituals", optional(["ready", "any"], "rituals")),
        field("prepares"),
        field("requires"),
      ];
    case "feature":
      return [category(config.FEATURE_CATEGORIES), field("requires")];
    case "race":
    case "subclass":
      return [field("of", `of.${type}`)];
    default:
      return [];
  }
}

function itemDetailsView(item: Item.Implementation, state: ItemState) {
  const field = fieldsOf(item);
  const physical = isPhysical(state);
  const groups = {
    [state.type]: ownFields(state.type, field),
    stock: physical
      ? [
          field("quantity"),
          field("weight"),
          field("price.value", "price"),
          field("price.denomination", "denomination", labelled(config.COINS, "coin")),
          field("equipped"),
          field("magical"),
          field("rarity", "rarity", optional(config.RARITIES, "rarity")),
          field("attunement"),
        ]
      : [],
    condition: physical
      ? [
          field("hp.value", "itemHP"),
          field("hp.max", "maxHP"),
          field("hardness"),
          field("material", "material", labelled(config.MATERIALS, "material")),
          field("fragile"),
        ]
      : [],
    uses: [
      field("uses.max", "maxUses"),
      field("uses.spent", "usesSpent"),
      field("uses.per", "usesPer", optional(config.USE_PERIODS, "period")),
      field("uses.formula", "usesFormula"),
      field("uses.recovery", "recovery"),
      field("uses.recharge", "recharge"),
      field("identifier"),
    ],
  };
  const scale =
    state.type === "class"
      ? state.system.scale.map((_row, index) => ({
          path: "system.scale",
          index,
          fields: [field(`scale.${index}.id`, "scaleId"), field(`scale.${index}.values`, "scaleValues")],
        }))
      : undefined;
  const grants = state.type === "feature" ? state.system.category === "feat" : "advancement" in state.system;
  const lists = [
    bonusForms(item, "bonuses"),
    ...(scale ? [{ path: "system.scale", label: t("group.scale"), add: t("ui.addColumn"), rows: scale }] : []),
    ...(grants ? [grantForms(item)] : []),
  ];
  return {
    lists: state.type === "spell" ? [] : lists,
    groups: Object.entries(groups).flatMap(([id, fields]) =>
      fields.length ? [{ label: t(`group.${id}`), fields }] : [],
    ),
  };
}

function itemHeaderView(state: ItemState, rules: Rules) {
  const { system } = state;
  const facts = [
    state.type === "weapon"
      ? list(
          state.system.actions[0]?.parts.map(({ formula, type }) => `${formula} ${t(`damage.${type || "none"}`)}`) ??
            [],
        )
      : "",
    ...(state.type === "weapon" && !isVeiled(state) ? state.system.properties.map((id) => t(`property.${id}`)) : []),
    state.type === "armor"
      ? t("card.ac", { ac: `${state.system.category === "shield" ? "+" : ""}${state.system.ac}` })
      : "",
    ...(isPhysical(state) && state.system.weight ? [t("ui.pounds", { weight: state.system.weight })] : []),
    ...(isPhysical(state) && state.system.price.value
      ? [`${worthOf(state, rules)} ${state.system.price.denomination}`]
      : []),
    ...(state.type === "spell" ? spellFacts(state) : []),
  ];
  return {
    subtitle: list([
      game.i18n.localize(`TYPES.Item.${state.type}`),
      "category" in system ? t(`category.${system.category}`) : "",
    ]),
    facts: facts.filter(Boolean),
    condition: conditionView(state, rules),
  };
}

/** All that an item's sheet shows. With `hidden`, the item is disguised and the user sees only what is known of it. */
export async function itemSheetView(item: Item.Implementation, chosen: string, hidden: boolean) {
  const state = itemState(item);
  const limited = item.limited && !item.pack;
  const page = hidden ? "known" : limited ? "description" : chosen;
  const shown = hidden ? state : unveiled(state);
  const placed = page === "details" || (hidden && !limited);
  return {
    name: shown.name,
    img: shown.img,
    locked: hidden,
    canAdd: !item.actor && !limited && game.actors.some(({ isOwner }) => isOwner),
    canArrange: item.actor?.isOwner && !item.pack,
    seenAs: !hidden && isVeiled(state) && t("veil.seenAs", { name: state.name }),
    header: !limited && itemHeaderView(shown, rules()),
    pages: tabsView(limited || hidden ? [] : ["description", "details", "actions", "history"], page),
    editor: page === "description" && (await editorView(item, "system.description")),
    panels:
      placed &&
      panelsView("item", {
        document: hidden ? undefined : item,
        item: state,
        actor: item.actor ? actorState(item.actor) : undefined,
      }),
    details: page === "details" && itemDetailsView(item, state),
    uses: page === "actions" && actionForms(item),
    history: page === "history" && { entries: historyView(item) },
  };
}
