import { deepCopy } from "../core/builder/work.ts";
import type { ActorState, ItemState, ItemSystems } from "../core/model/state.ts";
import type { Action } from "../core/model/action.ts";
import { ACTOR, ITEMS } from "../core/model/initial.ts";
import type { Text } from "../core/base/text.ts";
import { identifierOf } from "../core/creature/values.ts";

/** A line of the report. `item` names the item or effect that it is about. */
export interface Note {
  item?: string;
  text: Text;
}

/** Not carried; carried in another way; or a label or setting that was left out. */
export const GRAVITIES = ["lost", "changed", "minor"] as const;

export function gravityOf({ text: { key } }: Note): (typeof GRAVITIES)[number] {
  return key === "import.minor" ? "minor" : key.startsWith("import.note.") ? "changed" : "lost";
}

/** A document that is ready to be made. An actor's slots are as stored, so they may be null. */
export type Imported = { actor: ActorState; token: object } | { item: ItemState };

/** What one document of a file, or one stat block, gives. `made` is empty for one that we have no place for. */
export interface Conversion {
  name: string;
  made: Imported[];
  notes: Note[];
}

export function blankActor(name: string, type: ActorState["type"]): ActorState {
  const system = deepCopy(ACTOR) as ActorState["system"];
  return { uuid: "", name, img: "", type, system, statuses: {}, effects: {}, items: [] };
}

export function blankItem<Type extends keyof ItemSystems>(id: string, name: string, type: Type) {
  return { id, uuid: id, name, img: "", type, system: deepCopy(ITEMS[type]) } as ItemState as Extract<
    ItemState,
    { type: Type }
  >;
}

export function escaped(words: string): string {
  return words.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Plain text as a paragraph of rich text, in which it can be neither markup, a link nor an inline roll. */
export function paragraph(words: string): string {
  // Foundry finds links in the parsed text, where an entity would not hide them, so a word joiner goes between.
  return words ? `<p>${escaped(words).replace(/(?<=\[|@\w{1,20})\[/g, "\u2060[")}</p>` : "";
}

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function oneOf<Value extends string>(values: readonly Value[], value: unknown): Value | undefined {
  return values.find((known) => known === value);
}

/** Ids follow the names, as in our packs: macros ask for "two-handed" or "thrown". */
export function withIds(actions: Action[]): Action[] {
  const counts = new Map<string, number>();
  return actions.map((action) => {
    const id = identifierOf(blankItem("", action.name, "feature")) || action.kind;
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return { ...action, id: count > 1 ? `${id}_${count}` : id };
  });
}

/** How far its token sees without light. */
export function sightOf({ system: { attributes } }: ActorState): number {
  const { darkvision, blindsight, truesight } = attributes.senses;
  return Math.max(darkvision, blindsight, truesight);
}
