import { draw } from "../../core/dice.ts";
import type { Draft } from "../../core/draft.ts";
import { hitDiceOf } from "../../core/hit-dice.ts";
import { grantTemporary } from "../../core/hit-points.ts";
import type { ActorState } from "../../core/model.ts";
import { restTogether, usualGains, type RestOrder, type RestPlan } from "../../core/rest.ts";
import { text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { callRest, leaveRest } from "./called-rest.ts";
import { DECLARED, longRest } from "./long-rest.ts";
import { passRest } from "./rest-clock.ts";
import type { Options } from "./three-rests.ts";

/** The largest hit die, which is not spent and adds no Constitution. */
function wakeRefreshed(draft: Draft, actor: ActorState): void {
  const faces = hitDiceOf(actor)[0]?.faces ?? 8;
  const [amount = 0] = draw(draft.dice, `rested-${actor.uuid}`, 1, faces);
  grantTemporary(actor, amount);
  draft.say(text("resting.refreshed", { amount, faces }));
}

function wholeRest(draft: Draft, kind: "short" | "full", seconds: number): RestPlan {
  return {
    kind,
    title: text(`rest.${kind}`),
    pass: (resting) => passRest(draft, resting, seconds),
    gains: (actor) => usualGains(actor, kind),
    after: kind === "full" ? (actor) => wakeRefreshed(draft, actor) : undefined,
  };
}

export function takeRest(draft: Draft, { actors, kind, halves, call }: RestOrder, options: Options): void {
  const { shortMinutes, longHours, fullHours } = options;
  const party = [...new Set(actors)].map((uuid) => draft.actor(uuid));
  if (kind === "long" && call && draft.worldWritable && party.some(({ type }) => type === "character"))
    return callRest(draft, party);
  if (draft.worldWritable) leaveRest(draft, actors);
  restTogether(
    draft,
    party,
    kind === "long"
      ? longRest(draft, longHours, DECLARED.slice(0, halves?.length), halves)
      : wholeRest(draft, kind, kind === "short" ? shortMinutes * SECONDS.minute : fullHours * SECONDS.hour),
  );
}
