import * as v from "valibot";
import { itemCondition } from "../../core/items.ts";
import type { ActorState, ItemOf } from "../../core/model.ts";
import type { Act, Field } from "../../core/panel.ts";
import { weaponsOf } from "../../core/put-on.ts";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { SWAP } from "./weapon-swap.ts";

/** What is packed in a container is not ready. */
function arms(actor: ActorState, held: boolean): ItemOf<"weapon">[] {
  return weaponsOf(actor).filter((item) => {
    const { equipped, container, category, quantity } = item.system;
    const usable = quantity > 0 && !container && !itemCondition(item, actor.rules ?? []).destroyed;
    return category !== "natural" && equipped === held && (held || usable);
  });
}

export const swap = taking(
  { draw: v.string(), stow: v.optional(v.string()) },
  (draft, roller: string, { draw, stow }) => {
    const actor = draft.actor(roller);
    const drawn = arms(actor, false).find(({ id }) => id === draw);
    const stowed = arms(actor, true).find(({ id }) => id === stow);
    if (!drawn) throw new Refusal("notReady");
    drawn.system.equipped = true;
    if (stowed) stowed.system.equipped = false;
    draft.say(text(stowed ? "swap.changed" : "swap.drawn", { name: drawn.name, other: stowed?.name ?? "" }));
  },
);

export function swapActs(actor: ActorState): (Act | false)[] {
  const listed = (held: boolean) => arms(actor, held).map(({ id, name }) => ({ id, label: name }));
  const form: Field[] = [
    { name: "draw", label: text("swap.draw"), kind: "choice", choices: listed(false) },
    {
      name: "stow",
      label: text("swap.stow"),
      kind: "choice",
      choices: [...listed(true), { id: "", label: text("pay.none") }],
      value: listed(true)[0]?.id,
    },
  ];
  const roll = { kind: "use" as const, item: SWAP.id, deed: { id: "swap" } };
  const words = { label: text("basic.swap.name"), hint: text("rule.weapon-swap.hint") };
  return [listed(false).length > 0 && { ...words, icon: "right-left", roll, form }];
}
