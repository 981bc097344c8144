/** The keys of what a card has done. */
export const eventsOf = (card) => card.facts.done.flatMap(({ events }) => events.map(({ key }) => key));

/** The keys of the labels on the buttons that the rules show in a place. */
export const actsOf = (game, place, actor, view) =>
  game.panels(place, actor, view).flatMap(({ buttons = [] }) => buttons.map(({ label }) => label.key ?? label));

/** Makes a player who owns these creatures the sender. */
export function asPlayer(game, ...actors) {
  const owns = (uuid) => actors.some((actor) => `${uuid}.`.startsWith(`${actor.uuid}.`));
  game.sender = { id: "ann", name: "Ann", dm: false, online: true, owns };
  return game;
}

export const named = (name, thing) => ({ ...thing, name });
