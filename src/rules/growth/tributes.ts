import * as v from "valibot";
import type { Draft } from "../../core/draft.ts";
import type { ActorState, ItemState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import { taking } from "../../core/rule-commands.ts";
import { text } from "../../core/text.ts";
import { granting, GRANTS, growthViews, held, isKind, type GrowthRule } from "./granting.ts";

const work = onDemand(() => import("./tributes-work.ts"));

export const isAttuned = (item: ItemState) => isKind(item, ["tribute"]) && item.system.house.tributeAttuned;
export const attuned = (actor: ActorState) => actor.items.filter(isAttuned);
export const waiting = (actor: ActorState) =>
  actor.system.house.nextTributes.flatMap((next) => held(actor, "tribute").filter((item) => item.id === next));

/** What is wanted comes first, and what is attuned stays as far as there is room. */
export function attune(draft: Draft, actor: ActorState, wanted: ItemState[], slots: number): void {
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

/** Passive rewards with an attunement slot of their own. A free slot is filled at once; a swap waits for a long rest. */
export const tributes: GrowthRule<{ slots: number }> = {
  id: "tributes",
  options: { slots: 1 },
  limits: { slots: { min: 1, max: 5 } },
  ...granting("tribute"),
  empowers: isAttuned,
  onRest(actor, kind, draft) {
    if (kind !== "short") swap(draft, actor, this.options.slots);
  },
  onDowntime(draft) {
    for (const actor of draft.party()) swap(draft, actor, this.options.slots);
  },
  commands() {
    const run = taking({ item: v.string() }, (draft, uuid: string | undefined, { item }) =>
      work.choose(draft, draft.actor(uuid), item, this.options.slots),
    );
    return { ...GRANTS, "tribute-attune": { run } };
  },
  panels() {
    return {
      career: (view) => {
        const { actor } = view;
        return actor
          ? growthViews.heldPanel(this, view, {}, (item) => work.about(actor, item, this.options.slots))
          : [];
      },
      item: (view) => growthViews.featureForm(this, view),
    };
  },
};
