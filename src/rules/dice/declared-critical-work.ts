import * as v from "valibot";
import { exhaust } from "../../core/commands.ts";
import { taking } from "../../core/rule-commands.ts";
import { text } from "../../core/text.ts";

export const strain = taking(
  { count: v.pipe(v.number(), v.integer(), v.minValue(1)) },
  (draft, roller: string, { count }) => {
    draft.say(text("event.strained", { count }));
    exhaust(draft, draft.actor(roller), count);
  },
);
