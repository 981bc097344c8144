import type { ActorState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import { overview, type Personal } from "./overview.ts";

const work = onDemand(() => import("./guest-players-work.ts"));

export const isGuest = ({ system }: ActorState) => system.house.guest;

export type Options = { seats: number; guestSeats: number };

/** Guests come last for loot, and the regulars leave a seat open for one. */
export const guestPlayers: Personal<Options> = {
  id: "guest-players",
  options: { seats: 7, guestSeats: 1 },
  limits: { seats: { min: 2, max: 20 }, guestSeats: { min: 1, max: 10 } },
  lootsLast: isGuest,
  about: work.about,
  summary(view) {
    return work.summary(view, this.options);
  },
  commands() {
    return { "set-guest": { dm: true, run: (...sent) => work.setGuest(...sent, this.options) } };
  },
  panels() {
    return { ...overview(this), party: work.lootOrder };
  },
};
