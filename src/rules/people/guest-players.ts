import * as v from "valibot";
import {
  flag,
  Refusal,
  registerRule,
  text,
  withArgs,
  type ActorState,
  type Panel,
  type Values,
  type View,
} from "../../core/index.ts";
import { charactersOf, overview, type Personal } from "./overview.ts";

const HOUSE = {
  actor: { guest: flag() },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const isGuest = ({ system }: ActorState) => system.house.guest;

type Options = { seats: number; guestSeats: number };

const regularsOf = (view: Pick<View, "game">) => charactersOf(view).filter((actor) => !isGuest(actor));
const namesOf = (actors: ActorState[]) => actors.map(({ name }) => name).join(", ") || "GRIT.people.nobody";

function about(actor: ActorState): Pick<Panel, "tags" | "buttons"> {
  const guest = isGuest(actor);
  const label = text(guest ? "people.makeRegular" : "people.makeGuest");
  return {
    tags: guest ? [{ label: text("people.guest") }] : [],
    buttons: [{ label, command: "set-guest", actor: actor.uuid, args: { guest: !guest } }],
  };
}

function summary(view: View, options: Options): Panel {
  const { seats, guestSeats } = options;
  const [taken, regulars] = [charactersOf(view).length, regularsOf(view).length];
  return {
    id: "seats",
    label: "",
    meter: { value: taken, max: seats, label: text("people.seats", { regulars, guests: taken - regulars, seats }) },
    notes: regulars > seats - guestSeats ? [text("people.crowded", { count: guestSeats })] : [],
  };
}

const setGuest = withArgs({ guest: v.boolean() }, (draft, uuid: string | undefined, { guest }, options: Options) => {
  const actor = draft.actor(uuid);
  const { seats, guestSeats } = options;
  const others = regularsOf({ game: draft }).filter((regular) => regular !== actor);
  if (!guest && others.length >= seats - guestSeats)
    throw new Refusal("guestSeat", { name: actor.name, regulars: others.length, seats });
  actor.system.house.guest = guest;
  draft.announce(text(guest ? "people.isGuest" : "people.isRegular", { name: actor.name })).only = [actor.uuid];
});

function lootOrder(view: View): Panel[] {
  const guests = charactersOf(view).filter(isGuest);
  const order = text("people.order", { regulars: namesOf(regularsOf(view)), guests: namesOf(guests) });
  return guests.length ? [{ id: "loot-order", label: text("people.lootOrder"), notes: [order] }] : [];
}

/** Guests come last for loot, and the regulars leave a seat open for one. */
export const guestPlayers: Personal<Options> = {
  id: "guest-players",
  options: { seats: 7, guestSeats: 1 },
  limits: { seats: { min: 2, max: 20 }, guestSeats: { min: 1, max: 10 } },
  on: {
    purse(event) {
      if (isGuest(event.actor)) event.sharesLast = true;
    },
  },
  about: about,
  summary(view) {
    return summary(view, this.options);
  },
  commands() {
    return { "set-guest": { dm: true, run: (...sent) => setGuest(...sent, this.options) } };
  },
  panels() {
    return { ...overview(this), party: lootOrder };
  },
};

registerRule(guestPlayers, { topic: "people", books: ["tribute"], position: 93, house: HOUSE });
