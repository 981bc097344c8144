import * as v from "valibot";
import { addEffect } from "../../core/lasting.ts";
import { taking, type Rolled } from "../../core/rule-commands.ts";
import { text } from "../../core/text.ts";
import { endsOf } from "../../core/time.ts";
import { partOf, setPartState } from "../scenes/body.ts";
import { RESULTS } from "./called-shots.ts";

export const land = taking(
  { part: v.string(), result: v.picklist(RESULTS) },
  (draft, maker: string, { part, result }, { target }: Rolled, rounds: number) => {
    const victim = draft.actor(target);
    if (result === "wounded" || result === "disabled") {
      setPartState(victim, part, result);
      return draft.say(text(`public.part.${result}`, { part: partOf(victim, part).label }));
    }
    // One who is knocked down stays so until standing up.
    const ends = result === "prone" ? {} : endsOf({ amount: rounds, unit: "round" }, draft.now);
    const effect = { name: `GRIT.condition.${result}`, img: "", maker, conditions: [result], bonuses: [], ends };
    draft.say(...addEffect(draft, victim, draft.newId(), effect));
  },
);
