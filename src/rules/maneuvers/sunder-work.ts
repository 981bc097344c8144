import { itemCondition } from "../../core/items.ts";
import type { Args } from "../../core/rule-commands.ts";
import { text } from "../../core/text.ts";
import { isVeiled } from "../../core/veil.ts";
import type { Won } from "./contest.ts";
import { pickedOf } from "./gear.ts";
import { breakable } from "./sunder.ts";

export function land(won: Won): Args | undefined {
  const { draft, damage, choices } = won;
  const item = pickedOf(won, breakable(won.target));
  if (!item) return undefined;
  const { name, system } = item;
  const past = Math.max(damage - system.hardness, 0);
  const spared = past >= system.hp.value && !choices.includes("destroy");
  system.hp.value = Math.max(system.hp.value - past, Number(spared));
  const { broken, destroyed } = itemCondition(item, draft.rules);
  // Magic hardens a thing, so these figures would give away a bonus that is not yet known.
  draft.say(
    isVeiled(item)
      ? text("veil.struck", { name })
      : text("public.sundered", { name, amount: past, hardness: system.hardness }),
  );
  if (broken) draft.say(text(destroyed ? "public.destroyed" : "public.broken", { name }));
  return { spared };
}
