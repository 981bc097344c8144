import * as config from "../../core/config.ts";
import { worthOf } from "../../core/items.ts";
import { isPhysical, type ItemState } from "../../core/model.ts";
import { ACTION_KINDS, type Action } from "../../core/model/action.ts";
import type { Rules } from "../../core/rule.ts";
import { list, t } from "../words.ts";
import { conditionView, usesView } from "./action-views.ts";
import { fieldView, labelled, storedAt, type Choices } from "./fields.ts";

type Field = (path: string, label?: string, choices?: Choices) => ReturnType<typeof fieldView>;

const fieldsOf =
  (item: Item.Implementation, prefix = ""): Field =>
  (path, label = path, choices) =>
    fieldView(item, prefix + path, label, choices);

function ownFields(type: ItemState["type"], field: Field) {
  const category = (ids: readonly string[]) => field("category", "category", labelled(ids, "category"));
  switch (type) {
    case "weapon":
      return [
        category(config.WEAPON_CATEGORIES),
        ...["magicalBonus", "critical", "ranged", "proficient"].map((path) => field(path)),
        field("properties", "properties", labelled(config.WEAPON_PROPERTIES, "property")),
      ];
    case "armor":
      return [
        category(config.ARMOR_CATEGORIES),
        ...["ac", "magicalBonus", "strength", "checkPenalty", "stealthDisadvantage"].map((path) => field(path)),
      ];
    case "tool":
      return [
        field("ability", "ability", labelled(config.ABILITIES, "source")),
        field("proficient", "proficiency", labelled(config.PROFICIENCY_LEVELS, "proficiency")),
        field("identifier"),
      ];
    case "container":
      return [field("capacity"), field("weightlessContents")];
    case "feature":
      return [category(config.FEATURE_CATEGORIES)];
    default:
      return [];
  }
}

export function itemDetailsView(item: Item.Implementation, state: ItemState) {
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
      field("uses.per", "usesPer", labelled(["", "short", "long"], "rest")),
    ],
  };
  return {
    groups: Object.entries(groups).flatMap(([id, fields]) =>
      fields.length ? [{ label: t(`group.${id}`), fields }] : [],
    ),
  };
}

export function itemActionsView(item: Item.Implementation) {
  const actions = (storedAt(item, "system.actions") as Action[]).map((action, index) => {
    const field = fieldsOf(item, `actions.${index}.`);
    const abilities: Choices = [
      ["", t("ui.byWeapon")],
      ...labelled(config.ABILITIES, "source"),
      ["none", t("proficiency.x0")],
    ];
    const attack = [
      field("range.value", "range"),
      field("range.long", "longRange"),
      field("bonus", "attackBonus"),
      field("addModifier"),
      field("spell"),
    ];
    const types: Choices = [["", t("damage.none")], ...labelled(config.DAMAGE_TYPES, "damage")];
    return {
      index,
      label: action.name || t(`kind.${action.kind}`),
      fields: [
        field("name", "actionName"),
        field("kind", "kind", labelled(ACTION_KINDS, "kind")),
        field("ability", "ability", abilities),
        ...(action.kind === "attack" ? attack : []),
      ],
      parts: action.parts.map((_part, at) => ({
        action: index,
        index: at,
        fields: [
          field(`parts.${at}.formula`, "formula"),
          ...(action.kind === "healing" ? [] : [field(`parts.${at}.type`, "damageType", types)]),
        ],
      })),
    };
  });
  return { actions };
}

export function itemHeaderView(state: ItemState, rules: Rules) {
  const { system } = state;
  const facts = [
    state.type === "weapon"
      ? list(
          state.system.actions[0]?.parts.map(({ formula, type }) => `${formula} ${t(`damage.${type || "none"}`)}`) ??
            [],
        )
      : "",
    ...(state.type === "weapon" ? state.system.properties.map((id) => t(`property.${id}`)) : []),
    state.type === "armor"
      ? t("card.ac", { ac: `${state.system.category === "shield" ? "+" : ""}${state.system.ac}` })
      : "",
    ...(isPhysical(state) && state.system.weight ? [t("ui.pounds", { weight: state.system.weight })] : []),
    ...(isPhysical(state) && state.system.price.value
      ? [`${worthOf(state, rules)} ${state.system.price.denomination}`]
      : []),
    usesView(state) ?? "",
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
