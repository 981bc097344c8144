import * as v from "valibot";
import {
  basic,
  itemCondition,
  Refusal,
  registerRule,
  text,
  warn,
  weaponsOf,
  withArgs,
  type ActorState,
  type Button,
  type Events,
  type Field,
  type ItemOf,
  type Rule,
} from "../../core/index.ts";
import { onOwnTurn } from "./turn-panel.ts";

const SWAP = basic("swap", { activation: "bonus" }, "trait");

export function warnIfStowed({ card, roll: { item }, situation: { spent } }: Events["card"]): void {
  const stowed = item?.type === "weapon" && !item.system.equipped && item.system.category !== "natural";
  if (stowed && spent) warn(card, text("warning.stowed", { name: item.name }));
}

/** What is packed in a container is not ready. */
function arms(actor: ActorState, held: boolean): ItemOf<"weapon">[] {
  return weaponsOf(actor).filter((item) => {
    const { equipped, container, category, quantity } = item.system;
    const usable = quantity > 0 && !container && !itemCondition(item, actor.rules ?? []).destroyed;
    return category !== "natural" && equipped === held && (held || usable);
  });
}

const swap = withArgs({ draw: v.string(), stow: v.optional(v.string()) }, (draft, roller: string, { draw, stow }) => {
  const actor = draft.actor(roller);
  const drawn = arms(actor, false).find(({ id }) => id === draw);
  const stowed = arms(actor, true).find(({ id }) => id === stow);
  if (!drawn) throw new Refusal("notReady");
  drawn.system.equipped = true;
  if (stowed) stowed.system.equipped = false;
  draft.say(text(stowed ? "swap.changed" : "swap.drawn", { name: drawn.name, other: stowed?.name ?? "" }));
});

function swapButtons(actor: ActorState): (Button | false)[] {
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
  const roll = { kind: "use" as const, item: SWAP.id, consequence: { id: "swap" } };
  const words = { label: text("basic.swap.name"), hint: text("rule.weapon-swap.hint") };
  return [listed(false).length > 0 && { ...words, icon: "right-left", roll, form }];
}

/** Changing to a weapon that is ready takes a bonus action. */
export const weaponSwap: Rule = {
  id: "weapon-swap",
  options: {},
  basics: (actions) => [...actions, SWAP],
  on: {
    prepare(roll) {
      if (roll.item?.id === SWAP.id) roll.minor = true;
    },
    card: warnIfStowed,
  },
  consequences: () => ({ swap: swap }),
  panels: () => onOwnTurn(swapButtons),
};

registerRule(weaponSwap, { topic: "turns", books: ["fiberverse"], position: 26 });
