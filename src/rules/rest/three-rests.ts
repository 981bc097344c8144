import type { Draft } from "../../core/draft.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { View } from "../../core/panel.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";

const work = onDemand(() => import("./three-rests-work.ts"));
const called = onDemand(() => import("./called-rest.ts"));

export const isCalled = (draft: Draft, uuid: string) => draft.world.house.restRoster.some(({ id }) => id === uuid);

const roster = ({ game }: View) => (game.world.house.restRoster.length ? called.restPanels(game) : []);

export type Options = { shortMinutes: number; longHours: number; fullHours: number };

/** A short rest of minutes, a long one in two declared halves that heals nothing, and a full one that mends all. */
export const threeRests: Rule<Options> = {
  id: "three-rests",
  options: { shortMinutes: 10, longHours: 6, fullHours: 24 },
  limits: { shortMinutes: { min: 1, max: 480 }, longHours: { min: 2, max: 24 }, fullHours: { min: 8, max: 720 } },

  takeRest(draft, order) {
    work.takeRest(draft, order, this.options);
  },
  commands() {
    const { longHours } = this.options;
    return {
      "rest-declare": { run: called.declare },
      "rest-half": { run: (draft) => called.goOn(draft, longHours, false) },
      "rest-finish": { run: (draft) => called.goOn(draft, longHours, true) },
      "rest-leave": { run: (draft, uuid) => called.leaveRest(draft, [draft.actor(uuid).uuid]) },
      "rest-stop": { run: called.stop },
    };
  },
  panels: () => ({
    screen: roster,
    // The sheet that a rest is called from may lie over the screen's panel.
    party: roster,
    play: ({ game, actor }) => (actor && isCalled(game, actor.uuid) ? called.restPanels(game, actor.uuid) : []),
    health: ({ game, actor }) =>
      actor?.type === "character" && game.sender.owns(actor.uuid)
        ? [{ id: "rest-halves", label: text("rest.long"), edit: called.declaration(game, actor) }]
        : [],
  }),
};
