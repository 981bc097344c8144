import { addEffect } from "../../core/lasting.ts";
import { keysOf } from "../../core/numbers.ts";
import { text } from "../../core/text.ts";
import { endsOf } from "../../core/time.ts";
import type { Won } from "./contest.ts";
import { TRICKS } from "./dirty-trick.ts";

export function land({ draft, actor, target, degrees, picks }: Won): void {
  const trick = keysOf(TRICKS).find((id) => id === picks.pick) ?? "dazzled";
  const ends = endsOf({ amount: degrees, unit: "round" }, draft.now);
  const effect = { name: `GRIT.trick.${trick}`, img: "", maker: actor.uuid, ...TRICKS[trick], ends };
  const id = draft.newId();
  const events = addEffect(draft, target, id, effect);
  draft.say(...(target.effects[id] ? [text("public.tricked", { name: effect.name, count: degrees })] : events));
}
