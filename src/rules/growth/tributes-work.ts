import type { Draft } from "../../core/draft.ts";
import type { ActorState, ItemState } from "../../core/model.ts";
import type { Act, Line } from "../../core/panel.ts";
import { Refusal, text } from "../../core/text.ts";
import { held } from "./granting.ts";
import { attune, attuned, isAttuned, waiting } from "./tributes.ts";

export function choose(draft: Draft, actor: ActorState, id: string, slots: number): void {
  const item = held(actor, "tribute").find((one) => one.id === id);
  if (!item) throw new Refusal("gone");
  const others = waiting(actor).filter((one) => one !== item);
  if (!isAttuned(item) && attuned(actor).length < slots) {
    draft.announce(text("growth.kind.tribute")).only = [actor.uuid];
    return attune(draft, actor, [item], slots);
  }
  const next = waiting(actor).includes(item) ? others : [...others, item].slice(-slots);
  actor.system.house.nextTributes = next.map((one) => one.id);
  draft.title = text("growth.nextTribute");
}

export function about(actor: ActorState, item: ItemState, slots: number): Pick<Line, "tags" | "acts"> {
  const tags: Line["tags"] = isAttuned(item) ? [{ label: text("growth.attuned"), look: "success" }] : [];
  // With several slots, marking one that is attuned keeps it through a swap.
  if (isAttuned(item) && (slots === 1 || !waiting(actor).length)) return { tags };
  const act: Act = {
    label: text(!isAttuned(item) && attuned(actor).length < slots ? "growth.attune" : "growth.nextTribute"),
    look: waiting(actor).includes(item) ? "chosen" : undefined,
    command: "tribute-attune",
    args: { item: item.id },
  };
  return { tags, acts: [act] };
}
