import * as v from "valibot";
import { percent } from "../../core/base/numbers.ts";
import { readBy } from "../../core/base/secrecy.ts";
import { Text } from "../../core/base/text.ts";
import { collect } from "../../core/extension/events.ts";
import type {
  Button,
  CommandCall,
  Field,
  Line,
  Panel,
  PanelPlace,
  StoredField,
  View,
} from "../../core/extension/panel.ts";
import type { ActorState, ItemState } from "../../core/model/state.ts";
import { viewer } from "../base/viewer.ts";
import { plain, sayAll, withKnownNames } from "../base/words.ts";
import { openDraft } from "../commands/reader.ts";
import { fieldView } from "../controls/field-views.ts";
import { storedAt } from "../fields/stored-values.ts";
import { rules } from "../world/settings.ts";
import { actorState, observes } from "../world/state.ts";
import { selectedTokens, targetedTokens } from "../world/tokens.ts";
import { owedPanel } from "./owed.ts";

/** The sheet that panels are shown on, if any. */
export interface Holder {
  document?: Actor.Implementation | Item.Implementation;
  actor?: ActorState;
  item?: ItemState;
}

const rulesWithPanels = (place: PanelPlace) => collect(rules(), (rule) => rule.panels?.()[place] && rule);

export function isUsed(place: PanelPlace): boolean {
  return rulesWithPanels(place).length > 0;
}

export function controlView({ name, label, kind, value = "", choices = [], wide }: Field) {
  const options = choices.map(({ id, label: words }) => ({
    id,
    label: plain(words),
    chosen: Array.isArray(value) ? value.includes(id) : id === value,
  }));
  return {
    name,
    label: plain(label),
    value,
    wide,
    isSwitch: kind === "switch",
    isSet: kind === "ticks",
    ticks: options,
    choices: kind === "choice" && options,
  };
}

/** A button keeps its data in the page, so that too holds only what this user may read. */
function forPage(data: object): string {
  return JSON.stringify(data, (_key, value: unknown) => {
    if (typeof value === "string") return withKnownNames(value);
    return v.is(Text, value) ? (readBy(viewer, value) ?? "") : value;
  });
}

export function buttonViews(buttons: readonly Button[] = [], actor?: string) {
  return buttons
    .filter(({ dm }) => !dm || game.user.isGM)
    .map((button) => ({
      label: plain(button.label),
      hint: button.hint ? plain(button.hint) : button.look === "tool" && plain(button.label),
      icon: button.icon,
      look: button.look,
      isTool: button.look === "tool",
      isChosen: button.look === "chosen",
      button: forPage({ actor, ...button }),
    }));
}

function blockView({ id, label, img, tags = [], notes = [], meter, edit, buttons, drop }: Line, actor?: string) {
  const sent = (call: CommandCall) => forPage({ actor, ...call });
  return {
    id,
    img,
    label: plain(label),
    tags: tags.map((tag) => ({ ...tag, label: plain(tag.label) })).filter((tag) => tag.label),
    notes: sayAll(notes),
    meter: meter && { ...meter, label: plain(meter.label), fill: percent(meter.value, meter.max) },
    edit: edit && { call: sent(edit), fields: edit.fields.map(controlView) },
    buttons: buttonViews(buttons, actor),
    drop: drop && { call: sent(drop), label: plain(drop.label) },
  };
}

function storedView({ stored = [], rows }: Panel, document: NonNullable<Holder["document"]>) {
  const control = (prefix: string) => (field: StoredField) =>
    fieldView(
      document,
      prefix + field.path,
      field.label,
      field.choices?.map(({ id, label }) => [id, plain(label)]),
    );
  const path = `system.${rows?.path}`;
  return {
    stored: stored.map(control("")),
    list: rows && {
      path,
      add: plain(rows.add),
      rows: (storedAt(document, path) as unknown[]).map((_row, index) => ({
        path,
        index,
        fields: rows.fields.map(control(`${rows.path}.${index}.`)),
      })),
    },
  };
}

function merged(panels: Panel[]): Panel[] {
  const byId = new Map<string, Panel>();
  for (const panel of panels) {
    const first = byId.get(panel.id);
    const both = <Key extends "buttons" | "lines" | "stored">(key: Key) => ({
      [key]: [...(first?.[key] ?? []), ...(panel[key] ?? [])],
    });
    byId.set(panel.id, first ? { ...first, ...both("buttons"), ...both("lines"), ...both("stored") } : panel);
  }
  return [...byId.values()];
}

/** What the rules in force put in a place, for `templates/parts/panels.hbs`. */
export function panelsView(place: PanelPlace, { document, actor, item }: Holder = {}) {
  const using = rulesWithPanels(place);
  const owes = place === "play" && Boolean(actor?.system.pending.rolls.length);
  if (!using.length && !owes) return [];
  const statesOf = (tokens: TokenDocument.Implementation[]) =>
    tokens.flatMap((token) => (token.actor ? actorState(token.actor) : []));
  const view: View = {
    game: openDraft(actor?.uuid),
    actor,
    item,
    targets: () => statesOf(targetedTokens()),
    selected: () => statesOf(selectedTokens()),
    observes,
  };
  const panels = [...(owes ? owedPanel(view) : []), ...collect(using, (rule) => rule.panels?.()[place]?.(view))];
  return merged(panels).map((panel) => ({
    ...blockView(panel, actor?.uuid),
    lines: panel.lines?.map((line) => blockView(line, actor?.uuid)),
    ...(document && storedView(panel, document)),
  }));
}
