import {
  text,
  type Button,
  type ItemState,
  type Line,
  type Panel,
  type StoredField,
  type View,
} from "../../core/index.ts";
import { growthRules, held, isKind, type GrowthRule } from "./granting.ts";

type Granting = Pick<GrowthRule, "id" | "kinds">;

export function stored(...names: string[]): StoredField[] {
  return names.map((name) => ({ path: `house.${name}`, label: name }));
}

/** The DM's fields on a feature's sheet. The first of the rules offers the choice of kind to a plain feature. */
export function featureForm({ id, kinds }: Granting, { game, item }: View, more: Partial<Panel> = {}): Panel[] {
  if (item?.type !== "feature" || !game.sender.dm) return [];
  const rules = growthRules(game.rules);
  const choices = ["none", ...rules.flatMap((rule) => rule.kinds)].map((kind) => ({
    id: kind,
    label: text(`growth.kind.${kind}`),
  }));
  const kind = { path: "house.growthKind", label: "growthKind", choices };
  const panel = { id: "growth", label: text("growth.title") };
  if (isKind(item, ["none"])) return rules[0]?.id === id ? [{ ...panel, stored: [kind] }] : [];
  const fields = [kind, ...stored("growthLevel", "growthNeeds", "growthTask"), ...(more.stored ?? [])];
  return isKind(item, kinds) ? [{ ...panel, ...more, stored: fields }] : [];
}

function lineOf(item: ItemState, own: Pick<Line, "tags" | "notes" | "buttons">): Line {
  const { id, uuid, name, img } = item;
  const tools: Button[] = [
    { label: text("growth.read", { name }), icon: "book-open", look: "tool", open: uuid },
    {
      label: text("growth.revoke", { name }),
      icon: "xmark",
      look: "tool",
      dm: true,
      command: "growth-revoke",
      args: { item: id },
    },
  ];
  return { id, img, label: name, ...own, buttons: [...(own.buttons ?? []), ...tools] };
}

const tagged = ({ system }: ItemState) => ({ tags: [{ label: text(`growth.kind.${system.house.growthKind}`) }] });

/** A rule's features on the Career tab. With none, only the DM sees the panel. */
export function heldPanel(
  { id, kinds }: Granting,
  { game, actor }: View,
  more: Partial<Panel> = {},
  about: (item: ItemState) => Pick<Line, "tags" | "notes" | "buttons"> = tagged,
): Panel[] {
  const items = actor ? kinds.flatMap((kind) => held(actor, kind)) : [];
  if (!items.length && !game.sender.dm) return [];
  const lines = items.map((item) => lineOf(item, about(item)));
  return [{ id, label: text(`growth.panel.${id}`), notes: items.length ? [] : [text("growth.none")], lines, ...more }];
}

/** The DM's button that awards some of a counter, or with a negative number takes it away. */
export function awardButton(command: string): Button {
  const form = [{ name: "by", label: text("growth.by"), kind: "number" as const, value: 1, min: -1000, max: 1000 }];
  return { label: text(`growth.award.${command}`), dm: true, command, form };
}
