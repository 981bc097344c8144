import * as v from "valibot";
import type { ActorState } from "../../core/model.ts";
import type { View } from "../../core/panel.ts";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { charactersOf, overview, type Personal } from "./overview.ts";

const isGuest = ({ system }: ActorState) => system.house.guest;
const regularsOf = (view: Pick<View, "game">) => charactersOf(view).filter((actor) => !isGuest(actor));
const namesOf = (actors: ActorState[]) => actors.map(({ name }) => name).join(", ") || "GRIT.people.nobody";

/** Guests come last for loot, and the regulars leave a seat open for one. */
export const guestPlayers: Personal<{ seats: number; guestSeats: number }> = {
  id: "guest-players",
  options: { seats: 7, guestSeats: 1 },
  limits: { seats: { min: 2, max: 20 }, guestSeats: { min: 1, max: 10 } },
  lootsLast: isGuest,
  about(actor) {
    const guest = isGuest(actor);
    const label = text(guest ? "people.makeRegular" : "people.makeGuest");
    return {
      tags: guest ? [{ label: text("people.guest") }] : [],
      acts: [{ label, command: "set-guest", actor: actor.uuid, args: { guest: !guest } }],
    };
  },
  summary(view) {
    const { seats, guestSeats } = this.options;
    const [taken, regulars] = [charactersOf(view).length, regularsOf(view).length];
    return {
      id: "seats",
      label: "",
      meter: { value: taken, max: seats, label: text("people.seats", { regulars, guests: taken - regulars, seats }) },
      notes: regulars > seats - guestSeats ? [text("people.crowded", { count: guestSeats })] : [],
    };
  },
  commands() {
    const run = taking({ guest: v.boolean() }, (draft, uuid: string | undefined, { guest }) => {
      const actor = draft.actor(uuid);
      const { seats, guestSeats } = this.options;
      const others = regularsOf({ game: draft }).filter((regular) => regular !== actor);
      if (!guest && others.length >= seats - guestSeats)
        throw new Refusal("guestSeat", { name: actor.name, regulars: others.length, seats });
      actor.system.house.guest = guest;
      draft.announce(text(guest ? "people.isGuest" : "people.isRegular", { name: actor.name })).only = [actor.uuid];
    });
    return { "set-guest": { dm: true, run } };
  },
  panels() {
    return {
      ...overview(this),
      party(view) {
        const guests = charactersOf(view).filter(isGuest);
        const order = text("people.order", { regulars: namesOf(regularsOf(view)), guests: namesOf(guests) });
        return guests.length ? [{ id: "loot-order", label: text("people.lootOrder"), notes: [order] }] : [];
      },
    };
  },
};
