/** A sender who owns this one actor. */
export const player = (own) => ({ id: "ann", name: "Ann", dm: false, online: true, owns: (uuid) => uuid === own.uuid });

/** A draft of the game as it stands, for the hooks that only read. */
export const reading = (game) => game.view();

/** What the rules ask the DM about a card. */
export function promptsFor(game, { facts, outcome }) {
  const { title, actor, targets, choices } = facts;
  const posted = { title, actor: actor.uuid, targets: targets.map(({ uuid }) => uuid), choices: choices.options ?? [] };
  return game.rules.flatMap((rule) => rule.prompts?.({ ...posted, total: outcome.test?.total }, reading(game)) ?? []);
}

/** Presses a panel's or a prompt's button. `settle` are the dice that a roll's consequence draws. */
export function press(game, act, faces = [], settle = []) {
  const actor = game.actors.find(({ uuid }) => uuid === act.actor);
  return act.roll ? game.roll(actor, act.roll, faces, { settle }) : game.act(act.command, actor, act.args, faces);
}

/** The keys of the lines on a card, or of a command's. */
export const said = ({ draft, facts }) =>
  (facts?.done.flatMap(({ events }) => events) ?? draft.events).map(({ key }) => key);
