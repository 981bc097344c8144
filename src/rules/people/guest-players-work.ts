import * as v from "valibot";
import type { ActorState } from "../../core/model.ts";
import type { Panel, View } from "../../core/panel.ts";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { isGuest, type Options } from "./guest-players.ts";
import { charactersOf } from "./overview.ts";

const regularsOf = (view: Pick<View, "game">) => charactersOf(view).filter((actor) => !isGuest(actor));
const namesOf = (actors: ActorState[]) => actors.map(({ name }) => name).join(", ") || "GRIT.people.nobody";

export function about(actor: ActorState): Pick<Panel, "tags" | "acts"> {
  const guest = isGuest(actor);
  const label = text(guest ? "people.makeRegular" : "people.makeGuest");
  return {
    tags: guest ? [{ label: text("people.guest") }] : [],
    acts: [{ label, command: "set-guest", actor: actor.uuid, args: { guest: !guest } }],
  };
}

export function summary(view: View, options: Options): Panel {
  const { seats, guestSeats } = options;
  const [taken, regulars] = [charactersOf(view).length, regularsOf(view).length];
  return {
    id: "seats",
    label: "",
    meter: { value: taken, max: seats, label: text("people.seats", { regulars, guests: taken - regulars, seats }) },
    notes: regulars > seats - guestSeats ? [text("people.crowded", { count: guestSeats })] : [],
  };
}

export const setGuest = taking(
  { guest: v.boolean() },
  (draft, uuid: string | undefined, { guest }, options: Options) => {
    const actor = draft.actor(uuid);
    const { seats, guestSeats } = options;
    const others = regularsOf({ game: draft }).filter((regular) => regular !== actor);
    if (!guest && others.length >= seats - guestSeats)
      throw new Refusal("guestSeat", { name: actor.name, regulars: others.length, seats });
    actor.system.house.guest = guest;
    draft.announce(text(guest ? "people.isGuest" : "people.isRegular", { name: actor.name })).only = [actor.uuid];
  },
);

export function lootOrder(view: View): Panel[] {
  const guests = charactersOf(view).filter(isGuest);
  const order = text("people.order", { regulars: namesOf(regularsOf(view)), guests: namesOf(guests) });
  return guests.length ? [{ id: "loot-order", label: text("people.lootOrder"), notes: [order] }] : [];
}
