import * as v from "valibot";
import { onDemand } from "../../core/on-demand.ts";
import { taking } from "../../core/rule-commands.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";
import { onOwnTurn } from "./turn-panel.ts";

const work = onDemand(() => import("./hold-turn-work.ts"));

/** Foundry's order is left as it is. The round is walked in another, so the next one needs nothing put back. */
function waiting(id: "hold-turn" | "joint-turn", icon: string): Rule {
  const joint = id === "joint-turn";
  return {
    id,
    options: {},
    commands: () => ({
      [id]: {
        run: taking({ whom: v.string() }, (draft, uuid, { whom }) =>
          work.putOff(draft, draft.actor(uuid), whom, joint),
        ),
      },
    }),
    panels: () =>
      onOwnTurn((actor, _stance, { game }) => {
        const choices = work.awaitable(game, actor, joint).later.map((other) => ({ id: other.id, label: other.name }));
        const form = [
          { name: "whom", label: text(joint ? "hold.with" : "hold.after"), kind: "choice" as const, choices },
        ];
        const words = { label: text(`rule.${id}.name`), hint: text(`rule.${id}.hint`) };
        return [choices.length > 0 && { ...words, icon, command: id, form }];
      }),
  };
}

/** A creature acts after one who is later in the order, for this round. */
export const holdTurn = waiting("hold-turn", "hourglass-half");

/** Players share one turn, at the latest of their places. */
export const jointTurn = waiting("joint-turn", "user-group");
