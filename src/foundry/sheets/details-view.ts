import { keysOf } from "../../core/base/numbers.ts";
import { identifierOf } from "../../core/creature/values.ts";
import * as config from "../../core/model/config.ts";
import { toolNames } from "../base/tool-names.ts";
import { t } from "../base/words.ts";
import { fieldView, labelled, type Choices } from "../controls/field-views.ts";
import { challengeWords } from "../controls/number-views.ts";
import { storedAt } from "../fields/stored-values.ts";
import { actorState } from "../world/state.ts";

/** The two categories, and each weapon that the actor carries or is trained in. */
function weaponChoices(actor: Actor.Implementation): Choices {
  const carried = actorState(actor).items.flatMap((item): Choices =>
    item.type === "weapon" ? [[item.system.base || identifierOf(item), item.name]] : [],
  );
  const trained = (storedAt(actor, "system.traits.weapons") as string[]).map((id): Choices[number] => [id, id]);
  return [
    ...new Map([
      ...labelled(["simple", "martial"], "category"),
      ...trained,
      ...carried,
      ...labelled(["simple", "martial"], "category"),
    ]),
  ];
}

/** The rows of tool training, for `templates/parts/form.hbs`. */
function toolList(actor: Actor.Implementation) {
  const path = "system.tools";
  const named = [...toolNames(actorState(actor))].filter(([id]) => id).toSorted(([, a], [, b]) => a.localeCompare(b));
  const rows = (storedAt(actor, path) as object[]).map((_row, index) => ({
    path,
    index,
    fields: [
      fieldView(actor, `tools.${index}.id`, "trainedTool", [["", t("proficiency.x0")], ...named]),
      fieldView(actor, `tools.${index}.value`, "proficiency", labelled(config.PROFICIENCY_LEVELS, "proficiency")),
    ],
  }));
  return { path, label: t("list.tools.label"), add: t("list.tools.add"), rows };
}

/** Everything about an actor that is typed in rather than played. */
export function detailsView(actor: Actor.Implementation) {
  const field = (path: string, label = path.split(".").at(-1) ?? "", choices?: Choices) =>
    fieldView(actor, path, label, choices);
  const npc = actor.type === "npc";
  const classed = actor.items.some(({ type }) => type === "class");
  const ratings = Object.keys(config.CR_EXPERIENCE)
    .map(Number)
    .toSorted((a, b) => a - b);
  const identity = npc
    ? [
        field(
          "details.cr",
          "cr",
          ratings.map((cr) => [cr, challengeWords(cr)]),
        ),
        field("details.type"),
        field("details.level", "hitDice"),
        field("resources.legact.max", "legendaryActions"),
        field("resources.legres.max", "legendaryResistances"),
        field("resources.legres.spent", "legendarySpent"),
      ]
    : [...(classed ? [] : ["level", "class"]), "race", "background"].map((key) => field(`details.${key}`));
  const defense = (id: string) => [
    field(`traits.${id}.value`, id, labelled(config.DAMAGE_TYPES, "damage")),
    ...(id !== "dv" &&
    config.PHYSICAL_DAMAGE.some((type) => (storedAt(actor, `system.traits.${id}.value`) as string[]).includes(type))
      ? [field(`traits.${id}.bypasses`, "bypasses", labelled(config.BYPASSES, "bypass"))]
      : []),
  ];
  const groups = {
    identity: [
      ...identity,
      field("details.alignment"),
      field("traits.size", "size", labelled(keysOf(config.SIZES), "size")),
      field("traits.languages"),
    ],
    scores: config.ABILITIES.map((id) => ({ ...field(`abilities.${id}.value`, "score"), label: t(`source.${id}`) })),
    saves: config.ABILITIES.map((id) => ({
      ...field(`abilities.${id}.proficient`, "score", labelled([0, 1], "proficiency")),
      label: t(`title.save.${id}`),
    })),
    health: [
      field("attributes.hp.max", "maxHP"),
      ...(npc ? [field("attributes.hp.formula", "hpFormula")] : []),
      field(
        "attributes.hd.faces",
        "hitDie",
        config.HIT_DIE_FACES.map((faces) => [faces, `d${faces}`]),
      ),
      field("attributes.hd.spent", "hitDiceSpent"),
      field("attributes.ac.natural", "naturalAC"),
      field("attributes.ac.bonus", "acBonus"),
      field("attributes.ac.flat", "flatAC"),
      field("attributes.init.bonus", "initBonus"),
    ],
    training: [
      fieldView(actor, "traits.weapons", "weaponTraining", weaponChoices(actor), true),
      field("traits.armor", "armorTraining", labelled(config.ARMOR_CATEGORIES, "category")),
    ],
    casting: [
      field("attributes.spellcasting", "spellAbility", [
        ["", t("ui.automatic")],
        ...labelled(config.ABILITIES, "source"),
      ]),
      ...(npc ? [field("details.casterLevel")] : []),
      ...config.SLOT_KEYS.map((key, index) => ({
        ...field(`spells.${key}.max`, "slots"),
        label: key === "pact" ? t("spells.pactSlots") : t("spells.slotsOf", { level: index + 1 }),
      })),
    ],
    movement: [...config.MOVEMENTS, "hover"].map((kind) => field(`attributes.movement.${kind}`)),
    senses: config.SENSES.map((sense) => field(`attributes.senses.${sense}`)),
    defenses: [
      ...["dr", "di", "dv"].flatMap(defense),
      field("traits.ci.value", "ci", labelled(config.CONDITIONS, "condition")),
    ],
    skills: keysOf(config.SKILLS).map((id) => ({
      ...field(`skills.${id}.value`, "score", labelled(config.PROFICIENCY_LEVELS, "proficiency")),
      label: t(`skill.${id}`),
    })),
    skillBonuses: keysOf(config.SKILLS).map((id) => ({
      ...field(`skills.${id}.bonus`, "score"),
      label: t("field.skillBonus", { name: t(`skill.${id}`) }),
    })),
  };
  const classes = actor.items
    .filter(({ type }) => type === "class")
    .map((item) => ({ id: item.id, name: item.name, levels: storedAt(item, "system.levels") }));
  return {
    classes,
    groups: Object.entries(groups).map(([id, fields]) => ({
      label: t(`group.${id}`),
      fields,
      list: id === "training" && toolList(actor),
    })),
  };
}
