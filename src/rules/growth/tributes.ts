import * as v from "valibot";
import {
  flag,
  listOf,
  Refusal,
  registerRule,
  text,
  withArgs,
  words,
  type ActorState,
  type Button,
  type Draft,
  type ItemState,
  type Line,
  type Values,
} from "../../core/index.ts";
import { granting, GRANTS, held, isKind, type GrowthRule } from "./granting.ts";
import { featureForm, heldPanel } from "./views.ts";

const HOUSE = {
  actor: {
    /** The ids of the tributes that the next long rest will attune. */
    nextTributes: listOf(words()),
  },
  item: { tributeAttuned: flag() },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}

const isAttuned = (item: ItemState) => isKind(item, ["tribute"]) && item.system.house.tributeAttuned;
const attuned = (actor: ActorState) => actor.items.filter(isAttuned);
const waiting = (actor: ActorState) =>
  actor.system.house.nextTributes.flatMap((next) => held(actor, "tribute").filter((item) => item.id === next));

/** What is wanted comes first, and what is attuned stays as far as there is room. */
function attune(draft: Draft, actor: ActorState, wanted: ItemState[], slots: number): void {
  const kept = [...new Set([...wanted, ...attuned(actor)])].slice(0, slots);
  for (const item of held(actor, "tribute")) {
    if (kept.includes(item) && !isAttuned(item))
      draft.say(text("growth.attunes", { name: actor.name, item: item.name }));
    item.system.house.tributeAttuned = kept.includes(item);
  }
  actor.items = [...actor.items];
}

function swap(draft: Draft, actor: ActorState, slots: number): void {
  attune(draft, actor, waiting(actor), slots);
  actor.system.house.nextTributes = [];
}

function choose(draft: Draft, actor: ActorState, id: string, slots: number): void {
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

function about(actor: ActorState, item: ItemState, slots: number): Pick<Line, "tags" | "buttons"> {
  const tags: Line["tags"] = isAttuned(item) ? [{ label: text("growth.attuned"), look: "success" }] : [];
  // With several slots, marking one that is attuned keeps it through a swap.
  if (isAttuned(item) && (slots === 1 || !waiting(actor).length)) return { tags };
  const button: Button = {
    label: text(!isAttuned(item) && attuned(actor).length < slots ? "growth.attune" : "growth.nextTribute"),
    look: waiting(actor).includes(item) ? "chosen" : undefined,
    command: "tribute-attune",
    args: { item: item.id },
  };
  return { tags, buttons: [button] };
}

const GRANTED = granting("tribute");

/**
 * Passive rewards with an attunement slot of their own. A free slot is filled at once; a swap waits for a long rest.
 */
export const tributes: GrowthRule<{ slots: number }> = {
  id: "tributes",
  options: { slots: 1 },
  limits: { slots: { min: 1, max: 5 } },
  ...GRANTED,
  empowers: isAttuned,
  on: {
    ...GRANTED.on,
    rested({ actor, kind, draft }) {
      if (kind !== "short") swap(draft, actor, this.options.slots);
    },
    downtime({ draft }) {
      for (const actor of draft.party()) swap(draft, actor, this.options.slots);
    },
  },
  commands() {
    const run = withArgs({ item: v.string() }, (draft, uuid: string | undefined, { item }) =>
      choose(draft, draft.actor(uuid), item, this.options.slots),
    );
    return { ...GRANTS, "tribute-attune": { run } };
  },
  panels() {
    return {
      career: (view) => {
        const { actor } = view;
        return actor ? heldPanel(this, view, {}, (item) => about(actor, item, this.options.slots)) : [];
      },
      item: (view) => featureForm(this, view),
    };
  },
};

registerRule(tributes, { topic: "growth", books: ["tribute"], position: 84, house: HOUSE });
