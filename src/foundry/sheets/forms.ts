import { keysOf } from "../../core/base/numbers.ts";
import { constantsOf } from "../../core/extension/events.ts";
import * as model from "../../core/model/action.ts";
import { BONUS_KINDS, tagKey, TAGS, type Bonus } from "../../core/model/bonus.ts";
import { ABILITIES, AILMENTS, CONDITIONS, DAMAGE_TYPES, SKILLS } from "../../core/model/config.ts";
import { GRANT_KINDS, type Grant } from "../../core/model/grant.ts";
import { t } from "../base/words.ts";
import { fieldView, labelled, type Choices } from "../controls/field-views.ts";
import { newAction } from "../documents/item.ts";
import { storedAt } from "../fields/stored-values.ts";
import { rules } from "../world/settings.ts";
import { editList } from "./saving.ts";

export type Field = (path: string, label?: string, choices?: Choices, long?: boolean) => ReturnType<typeof fieldView>;

/** A list that can grow and shrink, for `templates/parts/form.hbs`. Its rows may hold lists of their own. */
interface List {
  path: string;
  label: string;
  add: string;
  rows: { path: string; index: number; label?: string; fields: ReturnType<Field>[]; lists?: List[] }[];
}

export function fieldsOf(item: Item.Implementation, prefix = ""): Field {
  return (path, label = path, choices, long) => fieldView(item, prefix + path, label, choices, long);
}

export function optional(ids: readonly string[], prefix: string, blank = "proficiency.x0"): Choices {
  return [["", t(blank)], ...labelled(ids, prefix)];
}

export function tagName(tag: string): string {
  return t(tagKey(tag));
}

const tagChoices = (): Choices => TAGS.map((tag) => [tag, tagName(tag)]);

function listOf<Row>(
  item: Item.Implementation,
  at: string,
  kind: string,
  rowOf: (row: Row, field: Field, path: string) => Omit<List["rows"][number], "path" | "index">,
): List {
  const path = `system.${at}`;
  const rows = (storedAt(item, path) as Row[]).map((row, index) => ({
    path,
    index,
    ...rowOf(row, fieldsOf(item, `${at}.${index}.`), `${at}.${index}`),
  }));
  return { path, label: t(`list.${kind}.label`), add: t(`list.${kind}.add`), rows };
}

/** What a class, an origin or a feat has the builder give. */
export function grantForms(item: Item.Implementation): List {
  return listOf<Grant>(item, "advancement", "grants", ({ kind }, field) => ({
    fields: [
      field("level", "grant.level"),
      field("kind", "grant.kind", labelled(GRANT_KINDS, "grantKind")),
      ...["values", "count", "name", "needs"].map((path) => field(path, `grant.${path}`)),
      ...(["score", "speed", "gold", "arcanum"].includes(kind) ? [field("amount", "grant.amount")] : []),
      ...(["spell", "cantrip", "book", "arcanum"].includes(kind) ? [field("list", "grant.list")] : []),
      ...(item.type === "class" ? [field("only", "grant.only", labelled(["", "first", "later"], "grantOnly"))] : []),
    ],
  }));
}

export function bonusForms(item: Item.Implementation, at: string): List {
  return listOf<Bonus>(item, at, "bonuses", ({ kind }, field) => {
    const takes: { value?: string; typed?: boolean } = BONUS_KINDS[kind];
    const fields = [field("kind", "bonusKind", labelled(keysOf(BONUS_KINDS), "bonus"))];
    if (takes.value)
      fields.push(
        takes.value === "condition"
          ? field("value", "condition", optional(AILMENTS, "condition"))
          : field("value", "bonusValue"),
      );
    if (takes.typed) fields.push(field("type", "damageType", optional(DAMAGE_TYPES, "damage", "ui.anyType")));
    return { fields: [...fields, field("when", "when", tagChoices(), true)] };
  });
}

export function effectForms(item: Item.Implementation, at: string, alone = false): List {
  return listOf<model.EffectSource>(item, at, "effects", ({ lasts }, field, path) => ({
    fields: [
      field("name", "effectName"),
      ...(alone ? [] : [field("on", "effectOn", labelled(["target", "self"], "effectOn"))]),
      field(
        "lasts.unit",
        "lasts",
        optional(
          model.DURATIONS.filter((unit) => !alone || !/^(instant|maker)/.test(unit)),
          "lasts",
          "lasts.blank",
        ),
      ),
      ...(["round", "minute", "hour", "day"].includes(lasts.unit) ? [field("lasts.amount", "lastsAmount")] : []),
      field("endsOn", "endsOn", optional(model.ENDINGS, "endsOn")),
      ...(alone ? [] : [field("repeatSave")]),
      field("conditions", "conditions", labelled(CONDITIONS, "condition"), true),
    ],
    lists: [bonusForms(item, `${path}.bonuses`)],
  }));
}

/** Only the fields that the action's kind has a use for. */
function actionFields(action: model.Action, field: Field, isSpell: boolean) {
  const { kind, activation, pay, area, save } = action;
  const when = (shown: unknown, ...fields: (() => ReturnType<Field>)[]) => (shown ? fields.map((make) => make()) : []);
  return [
    field("name", "actionName"),
    field("kind", "kind", labelled(model.ACTION_KINDS, "kind")),
    ...when(kind !== "rider", () => field("activation", "activation", labelled(model.ACTIVATIONS, "activation"))),
    ...when(activation === "legendary", () => field("legendaryCost")),
    ...when(kind !== "rider", () => field("trigger", "trigger", optional(model.TRIGGERS, "trigger"))),
    field("pay.with", "pay", optional(model.PAYMENTS, "pay", "ui.automatic")),
    ...when(pay.with === "pool", () => field("pay.pool", "pool")),
    ...when(pay.with === "pool" || pay.with === "uses", () => field("pay.amount", "payAmount")),
    ...when(pay.with && pay.with !== "none" && pay.with !== "once", () => field("pay.most", "payMost")),
    field("ability", "ability", [...optional(ABILITIES, "source", "ui.automatic"), ["none", t("proficiency.x0")]]),
    ...when(
      kind !== "rider",
      () => field("range.value", "range"),
      () => field("area.shape", "area", optional(model.AREA_SHAPES, "shape")),
    ),
    ...when(area.shape, () => field("area.size", "areaSize")),
    ...when(area.shape === "line", () => field("area.width", "areaWidth")),
    ...when(
      kind === "attack",
      () => field("range.long", "longRange"),
      () => field("style", "style", optional(["melee", "ranged"], "tag", "ui.automatic")),
      () => field("bonus", "attackBonus"),
      () => field("fixedAttack"),
    ),
    ...when(kind === "attack" || kind === "damage", () => field("count")),
    ...when(action.count > 1 || (isSpell && kind === "attack"), () => field("countScaling")),
    ...when(
      action.parts.some(({ scaling }) => scaling),
      () => field("scaleEvery"),
    ),
    ...when(
      kind === "check",
      () => field("check.skill", "skill", optional(keysOf(SKILLS), "skill")),
      () => field("check.contest", "contest"),
    ),
    ...when(["attack", "save", "rider"].includes(kind), () =>
      field("save.ability", "save", optional(ABILITIES, "source")),
    ),
    ...when(
      save.ability,
      () => field("save.dc", "saveDC"),
      () => field("save.half", "half"),
    ),
    ...when(kind === "attack", () => field("addModifier")),
    ...when(kind !== "attack" && kind !== "rider", () => field("self")),
    ...when(
      !isSpell,
      () => field("spell"),
      () => field("magical"),
    ),
    ...when(
      !isSpell && action.spell,
      () => field("level", "spellLevel"),
      () => field("concentration"),
    ),
    ...when(kind === "utility" || kind === "save", () =>
      field("creatures.use", "creatures", optional(model.CREATURE_USES, "creatures")),
    ),
    ...when(
      kind === "utility",
      ...["slot", "spent", "pact", "pool", "amount"].map((key) => () => field(`restores.${key}`, `restores.${key}`)),
    ),
    ...when(
      action.creatures.use,
      ...["names", "type", "limit"].map((key) => () => field(`creatures.${key}`, `creature.${key}`)),
    ),
    ...when(
      action.creatures.use === "summon",
      ...["count", "more"].map((key) => () => field(`creatures.${key}`, `creature.${key}`)),
    ),
    ...when(kind === "rider", () => field("oncePerTurn")),
    ...when(kind === "rider" || action.trigger, () => field("when", "when", tagChoices(), true)),
    ...when(kind === "healing" || kind === "utility", () =>
      field("cures", "cures", labelled(AILMENTS, "condition"), true),
    ),
  ];
}

export function actionForms(item: Item.Implementation): List {
  return listOf<model.Action>(item, "actions", "actions", (action, field, path) => {
    const heals = action.kind === "healing" || action.kind === "temporary";
    const parts = listOf(item, `${path}.parts`, "parts", (_part, partField) => ({
      fields: [
        partField("formula"),
        ...(heals ? [] : [partField("type", "damageType", optional(DAMAGE_TYPES, "damage", "ui.anyType"))]),
        partField("scaling"),
        ...(!heals && constantsOf(rules()).pureDamage ? [partField("pure")] : []),
        ...(action.kind === "attack" || action.kind === "rider"
          ? [partField("when", "when", [["", t("ui.always")], ...tagChoices()])]
          : []),
        ...(action.kind !== "save" && action.save.ability ? [partField("saved")] : []),
      ],
    }));
    return {
      label: action.name || t(`kind.${action.kind}`),
      fields: actionFields(action, field, item.type === "spell"),
      lists: [parts, effectForms(item, `${path}.effects`)],
    };
  });
}

export function addRow(item: Item.Implementation, path: string): Promise<unknown> {
  const list = path.split(".").at(-1);
  if (list === "actions") return editList(item, path, newAction(item.type === "consumable" ? "healing" : "attack"));
  return editList(item, path, list === "parts" ? { formula: "1d6" } : {});
}
