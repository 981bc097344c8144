import type { Text } from "../base/text.ts";
import type { RollRequest } from "../cards/request.ts";
import type { Draft } from "../commands/draft.ts";
import type { ActorState, ItemState } from "../model/state.ts";
import type { Args } from "./rule-commands.ts";

/** Our words, or a user's own. Both are shown as plain text. */
export type Label = Text | string;

/**
 * Where a panel is shown. The first six are tabs of a creature's sheet, and `health` and `career` exist only while a
 * rule uses them. `turn` is on the first tab and, with its buttons alone, in the combat tracker. `screen` is in
 * the table panel for everyone, and `table` is among the DM tools there. A window is
 * titled by `GRIT.window.<id>`.
 */
export type PanelPlace =
  | "play"
  | "inventory"
  | "health"
  | "career"
  | "story"
  | "details"
  | "turn"
  | "party"
  | "item"
  | "screen"
  | "table"
  | `window:${string}`;

/** A control whose value goes into a command's arguments under `name`. `ticks` gives a list. */
export interface Field {
  name: string;
  label: Label;
  kind: "text" | "number" | "decimal" | "switch" | "choice" | "ticks";
  value?: string | number | boolean | string[];
  min?: number;
  max?: number;
  choices?: { id: string; label: Label }[];
  wide?: boolean;
}

/** A control that edits the sheet's own document at a path under `system`. `label` is a key under `GRIT.field`. */
export interface StoredField {
  path: string;
  label: string;
  choices?: { id: string; label: Label }[];
}

/** A rule's command. `actor` is the sheet's own when left out. */
export interface CommandCall {
  command: string;
  actor?: string;
  args?: Args;
}

/**
 * A button. It calls a command, rolls, or opens a window or the document with a uuid. A `form` is asked first, and its
 * answers join the arguments of the command or of the roll's consequence, or else the roll itself.
 */
export interface Button extends Partial<CommandCall> {
  label: Label;
  hint?: Label;
  /** A Font Awesome name. A `tool` shows nothing else. */
  icon?: string;
  look?: "main" | "tool" | "chosen";
  dm?: boolean;
  roll?: RollRequest;
  /** The uuids of the roll's targets, in place of the user's. */
  targets?: string[];
  /** The id for the roll's card, so that it is made only once. */
  once?: string;
  open?: string;
  question?: Label;
  form?: Field[];
}

interface Block {
  /** For styles and tests. */
  id: string;
  label: Label;
  tags?: { label: Label; look?: "success" | "failure" | "critical" }[];
  notes?: Label[];
  meter?: { value: number; max: number; label: Label };
  /** Each change sends the call, with that one field among its arguments. */
  edit?: CommandCall & { fields: Field[] };
  buttons?: Button[];
  /** Dropping a document here sends the call, with its uuid as the argument `dropped`. */
  drop?: CommandCall & { label: Label };
}

export interface Line extends Block {
  img?: string;
}

/** Panels of one place that share an id are shown as one. */
export interface Panel extends Block {
  lines?: Line[];
  stored?: StoredField[];
  /** A list that is edited in place. Its fields' paths start from the row. */
  rows?: { path: string; add: Label; fields: StoredField[] };
}

/** What one user is looking at. A panel holds nothing that this user may not know. */
export interface View {
  /** Only for reading. Its `sender` is the user. */
  game: Draft;
  /** The sheet's creature or party, or an item's owner. */
  actor?: ActorState;
  item?: ItemState;
  /** The creatures that the user has targeted, and those selected. */
  targets(): ActorState[];
  selected(): ActorState[];
  /** Whether the user may read that creature's sheet. */
  observes(uuid: string): boolean;
}

export type Panels = Partial<Record<PanelPlace, (view: View) => Panel[]>>;

/** A card or a note, as far as the chat shows it to the DM. */
export interface ChatSummary {
  title: Text;
  actor?: string;
  targets: string[];
  /** Rules mark a card here, to know it again. */
  choices: string[];
  /** The total of its d20 roll, once that stands. */
  total?: number;
}

/** A question for the DM in the table panel. It goes once answered or waved away, and a newer one takes its id. */
export interface Prompt {
  id: string;
  label: Text;
  buttons: Button[];
  /** It also raises a notification as it comes, or stops the game. */
  urgency?: "notify" | "pause";
}
