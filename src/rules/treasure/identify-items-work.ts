import * as v from "valibot";
import { draw, type Dice } from "../../core/dice.ts";
import type { Draft } from "../../core/draft.ts";
import type { PhysicalItem } from "../../core/model.ts";
import { taking, type Rolled } from "../../core/rule-commands.ts";
import { text } from "../../core/text.ts";
import { trueName } from "../../core/veil.ts";
import { amend, textOf } from "./complexities.ts";
import { carried, confide, unknownOf } from "./identifying.ts";

function oneOf<One>(dice: Dice, key: string, all: readonly One[]): One | undefined {
  return all[all.length > 1 ? (draw(dice, key, 1, all.length)[0] ?? 1) - 1 : 0];
}

/** Chance picks the complexity and someone for it to fall on. What comes of that is the DM's to tell. */
function stir(draft: Draft, roller: string, item: PhysicalItem, dice: Dice, oneIn: number): void {
  const key = `secretStir${item.id}`;
  if (!unknownOf(item).length || (oneIn > 1 && draw(dice, key, 1, oneIn)[0] !== 1)) return;
  const row = oneOf(dice, `${key}What`, unknownOf(item));
  const victim = oneOf(dice, `${key}Whom`, [...new Set([roller, ...draft.reader.party()])]);
  if (!row) return;
  amend(item, [row], { stirred: true });
  const names = { name: draft.actor(roller).name, item: trueName(item), victim: draft.actor(victim).name };
  confide(draft, text("veil.fires", names), textOf(row, item));
}

export const stirItem = taking(
  { item: v.string() },
  (draft, roller: string, { item }, { dice }: Rolled, oneIn: number) =>
    stir(draft, roller, carried(draft.actor(roller), item), dice, oneIn),
);
