import { draw } from "../../core/dice.ts";
import type { Draft } from "../../core/draft.ts";
import { hitDiceOf } from "../../core/hit-dice.ts";
import { grantTemporary } from "../../core/hit-points.ts";
import type { ActorState } from "../../core/model.ts";
import { restTogether, usualGains, type RestPlan } from "../../core/rest.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";
import { SECONDS } from "../../core/time.ts";
import { callRest, declaration, isCalled, leaveRest, restCommands, restPanels } from "./called-rest.ts";
import { DECLARED, longRest } from "./long-rest.ts";
import { passRest } from "./rest-clock.ts";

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

/** A short rest of minutes, a long one in two declared halves that heals nothing, and a full one that mends all. */
export const threeRests: Rule<{ shortMinutes: number; longHours: number; fullHours: number }> = {
  id: "three-rests",
  options: { shortMinutes: 10, longHours: 6, fullHours: 24 },
  limits: { shortMinutes: { min: 1, max: 480 }, longHours: { min: 2, max: 24 }, fullHours: { min: 8, max: 720 } },

  takeRest(draft, { actors, kind, halves, call }) {
    const { shortMinutes, longHours, fullHours } = this.options;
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
  },
  commands() {
    return restCommands(this.options.longHours);
  },
  panels: () => ({
    screen: ({ game }) => restPanels(game),
    // The sheet that a rest is called from may lie over the screen's panel.
    party: ({ game }) => restPanels(game),
    play: ({ game, actor }) => (actor && isCalled(game, actor.uuid) ? restPanels(game, actor.uuid) : []),
    health: ({ game, actor }) =>
      actor?.type === "character" && game.sender.owns(actor.uuid)
        ? [{ id: "rest-halves", label: text("rest.long"), edit: declaration(game, actor) }]
        : [],
  }),
};
