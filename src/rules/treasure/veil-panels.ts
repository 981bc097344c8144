import {
  isPhysical,
  isVeiled,
  SCHOOLS,
  text,
  trueName,
  type Button,
  type Field,
  type ItemState,
  type Line,
  type Panel,
  type PhysicalItem,
  type View,
} from "../../core/index.ts";
import { textOf, type Complexity } from "./complexities.ts";
import { examineButtons, hindrance, isPuzzle } from "./examine.ts";
import { KNOWLEDGE } from "./identify-items-state.ts";
import { identifying, ruleFor, unknownOf, type Identifying } from "./identifying.ts";
import { SIDE_EFFECT_IDS } from "./side-effects.ts";

export function dmButton({ uuid }: ItemState, command: string, label: string, more: Partial<Button> = {}): Button {
  return { label: text(label), dm: true, command, ...more, args: { item: uuid, ...more.args } };
}

/** The one button that makes a magic item unidentified, or wholly known. */
export function veilButton(item: ItemState, look?: Button["look"]): Button {
  return unknownOf(item).length
    ? dmButton(item, "reveal-item", "veil.revealAll", { icon: "eye", look })
    : dmButton(item, "veil-item", "veil.hide", { icon: "eye-slash", look });
}

const choices = (ids: readonly string[], prefix: string) => ids.map((id) => ({ id, label: text(`${prefix}.${id}`) }));

/**
 * What the bearer knows of an item, and can do to learn more. Once it is out of disguise its own description tells the
 * rest, so only side effects and the DM's own complexities are listed.
 */
function knowledge(rule: Identifying, { game, actor }: View, item: PhysicalItem): Omit<Line, "id" | "label"> {
  const { complexities, aura, auraKnown, countKnown } = item.system.house;
  const veiled = isVeiled(item);
  const known = complexities.filter((row) => row.known);
  const bearer = actor?.type === "character" && game.sender.owns(actor.uuid) ? actor : undefined;
  const open = bearer && isPuzzle(item);
  const refusal = open ? hindrance(bearer, item, game.now.time) : undefined;
  const tags = [
    ...(veiled && auraKnown ? [text(`school.${aura}`)] : []),
    ...(veiled && countKnown ? [text("veil.count", { known: known.length, count: complexities.length })] : []),
  ];
  return {
    tags: tags.map((label) => ({ label })),
    notes: [
      ...known.filter(({ kind }) => veiled || kind === "own" || kind === "side").map((row) => textOf(row, item)),
      ...(!veiled && isPuzzle(item) ? [text("veil.more")] : []),
      ...(refusal ? [refusal.text] : []),
    ],
    buttons: [...(open && !refusal ? examineButtons(item) : []), ...(bearer ? rule.means(bearer, item) : [])],
  };
}

function rowFields({ kind, key, label, dc, skills }: Omit<Complexity, "id" | "known" | "stirred">): Field[] {
  const sides = [{ id: "", label: text("veil.is.noSide") }, ...choices(SIDE_EFFECT_IDS, "veil.side")];
  return [
    { name: "label", label: text("veil.field.label"), kind: "text", value: label },
    { name: "dc", label: text("veil.field.dc"), kind: "number", value: dc, max: 100 },
    ...(kind === "side"
      ? [{ name: "side", label: text("veil.field.side"), kind: "choice" as const, value: key, choices: sides }]
      : []),
    {
      name: "skills",
      label: text("veil.field.skills"),
      kind: "ticks",
      value: skills,
      choices: choices(KNOWLEDGE, "skill"),
    },
  ];
}

function rowLine(item: PhysicalItem, row: Complexity): Line {
  const { id, kind, known, stirred, dc, skills } = row;
  const tool = (command: string, label: string, icon: string, more: Partial<Button> = {}) =>
    dmButton(item, command, label, { icon, look: "tool", ...more, args: { id, ...more.args } });
  return {
    id,
    label: textOf(row, item),
    tags: [
      { label: text("card.dc", { dc: dc + item.system.house.brewModifier }) },
      ...choices(skills, "skill"),
      ...(known ? [{ label: text("veil.known"), look: "success" as const }] : []),
      ...(stirred ? [{ label: text("veil.stirred"), look: "failure" as const }] : []),
    ],
    buttons: [
      tool("reveal-item", known ? "veil.hideOne" : "veil.reveal", known ? "eye-slash" : "eye", {
        args: { known: !known },
      }),
      tool("edit-complexity", "veil.edit", "pen", { form: rowFields(row) }),
      ...(kind === "brew" ? [] : [tool("remove-complexity", "ui.remove", "trash")]),
    ],
  };
}

function dmPanel(rule: Identifying, item: PhysicalItem): Panel {
  const { complexities, coverName, aura, examined } = item.system.house;
  const heading = {
    id: "complexities",
    label: text("veil.complexities"),
    buttons: [veilButton(item), ...rule.dmButtons(item)],
  };
  if (!complexities.length) return heading;
  const fields: Field[] = [
    { name: "coverName", label: text("veil.field.cover"), kind: "text", value: coverName },
    { name: "aura", label: text("field.school"), kind: "choice", value: aura, choices: choices(SCHOOLS, "school") },
    ...rule.settings(item),
  ];
  const form = rowFields({ kind: "own", key: "", label: "", dc: 10, skills: ["arc"] });
  return {
    ...heading,
    edit: { command: "edit-veil", args: { item: item.uuid }, fields },
    lines: complexities.map((row) => rowLine(item, row)),
    buttons: [
      ...heading.buttons,
      dmButton(item, "add-complexity", "veil.add", { icon: "plus", form }),
      ...(examined.length ? [dmButton(item, "allow-examining", "veil.allow")] : []),
    ],
  };
}

export function itemPanels(rule: Identifying, view: View): Panel[] {
  const { item, game } = view;
  if (!item || !isPhysical(item) || !rule.takes(item) || item.uuid.startsWith("Compendium.")) return [];
  if (game.sender.dm) return item.system.magical || item.system.house.complexities.length ? [dmPanel(rule, item)] : [];
  const known = knowledge(rule, view, item);
  const notes = isVeiled(item) && !known.notes?.length ? [text("veil.nothingYet")] : known.notes;
  return notes?.length || known.buttons?.length
    ? [{ id: "learned", label: text("veil.learned"), ...known, notes }]
    : [];
}

/** One list for both rules, which the first of them shows. */
export function goodsPanels(rule: Identifying, view: View): Panel[] {
  const { game, actor } = view;
  if (identifying(game.rules)[0]?.id !== rule.id) return [];
  const lines = (actor?.items ?? []).filter(isPhysical).flatMap((item): Line[] => {
    const inCharge = isPuzzle(item) && item.system.quantity > 0 && ruleFor(game.rules, item);
    if (!inCharge) return [];
    const { tags = [], ...known } = knowledge(inCharge, view, item);
    const truth = game.sender.dm && isVeiled(item) ? [{ label: trueName(item), look: "critical" as const }] : [];
    return [{ id: item.id, img: item.img, label: item.name, ...known, tags: [...truth, ...tags] }];
  });
  const drop = game.sender.dm ? { command: "hand-out-veiled", label: text("veil.drop") } : undefined;
  return lines.length || drop
    ? [{ id: "unidentified", label: lines.length ? text("veil.list") : "", lines, drop }]
    : [];
}
