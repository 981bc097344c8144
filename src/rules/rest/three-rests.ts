import {
  draw,
  grantTemporary,
  hitDiceOf,
  registerRule,
  restTogether,
  SECONDS,
  text,
  usualGains,
  type ActorState,
  type Draft,
  type RestOrder,
  type RestPlan,
  type Rule,
  type View,
} from "../../core/index.ts";
import { callRest, declaration, declare, goOn, isCalled, leaveRest, restPanels, stop } from "./called-rest.ts";
import { DECLARED, longRest } from "./long-rest.ts";
import { passRest } from "./rest-clock.ts";
import { HOUSE } from "./three-rests-state.ts";

const roster = ({ game }: View) => (game.world.house.restRoster.length ? restPanels(game) : []);

type Options = { shortMinutes: number; longHours: number; fullHours: number };

/**
 * Gives temporary hit points equal to a roll of the largest hit die. The die is not spent, and adds no Constitution.
 */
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

function takeRest(draft: Draft, { actors, kind, halves, call }: RestOrder, options: Options): void {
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

/** A short rest of minutes, a long one in two declared halves that heals nothing, and a full one that mends all. */
export const threeRests: Rule<Options> = {
  id: "three-rests",
  options: { shortMinutes: 10, longHours: 6, fullHours: 24 },
  limits: { shortMinutes: { min: 1, max: 480 }, longHours: { min: 2, max: 24 }, fullHours: { min: 8, max: 720 } },

  on: {
    restOrdered(event) {
      event.replaced = true;
      takeRest(event.draft, event.order, this.options);
    },
  },
  commands() {
    const { longHours } = this.options;
    return {
      "rest-declare": { run: declare },
      "rest-half": { run: (draft) => goOn(draft, longHours, false) },
      "rest-finish": { run: (draft) => goOn(draft, longHours, true) },
      "rest-leave": { run: (draft, uuid) => leaveRest(draft, [draft.actor(uuid).uuid]) },
      "rest-stop": { run: stop },
    };
  },
  panels: () => ({
    screen: roster,
    // The roster is also on sheets, since the sheet that a rest is called from may cover the screen's panel.
    party: roster,
    play: ({ game, actor }) => (actor && isCalled(game, actor.uuid) ? restPanels(game, actor.uuid) : []),
    health: ({ game, actor }) =>
      actor?.type === "character" && game.sender.owns(actor.uuid)
        ? [{ id: "rest-halves", label: text("rest.long"), edit: declaration(game, actor) }]
        : [],
  }),
};

registerRule(threeRests, { topic: "rest", books: ["fiberverse"], position: 70, house: HOUSE });
