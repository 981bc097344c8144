import * as v from "valibot";
import {
  Refusal,
  text,
  withArgs,
  withRow,
  type ActorState,
  type Button,
  type Consequence,
  type Draft,
  type Line,
  type Panel,
  type RollRequest,
  type Text,
  type View,
} from "../../core/index.ts";
import { outBecause, stillIn, type Seat } from "./contestants.ts";
import { nextDC, stageName, type Options } from "./drunkenness.ts";
import { POISON_SAVE } from "./indulgence.ts";

export const Strength = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(20)), 1);

export function drinkRoll(strength: number): RollRequest {
  return { ...POISON_SAVE, title: "drunk.title", consequence: { id: "drink", args: { strength } } };
}

/** The name on a seat is for when its creature is gone. */
const nameOf = (draft: Draft, { id, name }: Seat) => draft.findActor(id)?.name ?? name;

/** Does nothing for one who is in no contest, or with no DM online to keep the score. */
function changeSeat(draft: Draft, uuid: string, change: (seat: Seat) => Partial<Seat>): void {
  const { house } = draft.world;
  const seat = draft.worldWritable && house.contestants.find(({ id }) => id === uuid);
  if (seat) house.contestants = withRow(house.contestants, { ...seat, ...change(seat) });
}

export function countDrink(draft: Draft, { uuid }: ActorState): void {
  changeSeat(draft, uuid, ({ drinks }) => ({ drinks: drinks + 1, front: "none" }));
}

export const bluff: Consequence = (draft, roller, _args, { success }) => {
  changeSeat(draft, roller, () => ({ front: success ? "held" : "broke" }));
  draft.say(success ? text("contest.front") : text("contest.seen", { stage: stageName(draft.actor(roller)) }));
};

function outcome(draft: Draft): Text | undefined {
  const [last, rival] = stillIn(draft);
  return rival ? undefined : last ? text("contest.winner", { name: nameOf(draft, last) }) : text("contest.noWinner");
}

export const start = withArgs({ drinkers: v.array(v.string()), strength: Strength }, (draft, _actor: unknown, args) => {
  const { house } = draft.world;
  const drinkers = [...new Set(args.drinkers)].map((uuid) => draft.actor(uuid));
  if (house.contestants.length) throw new Refusal("contestRunning");
  if (drinkers.length < 2) throw new Refusal("contestOfOne");
  house.contestants = drinkers.map(({ uuid, name }) => ({
    id: uuid,
    name,
    drinks: 0,
    yielded: false,
    front: "none",
  }));
  house.contestStrength = args.strength;
  draft.announce(text("contest.title"));
  draft.say(text("contest.begins", { names: drinkers.map(({ name }) => name).join(", ") }));
});

export function giveIn(draft: Draft, uuid: string | undefined): void {
  const { name, uuid: own } = draft.actor(uuid);
  if (!draft.worldWritable) throw new Refusal("noDM");
  if (!stillIn(draft).some(({ id }) => id === own)) throw new Refusal("notInContest", { name });
  changeSeat(draft, own, () => ({ yielded: true }));
  draft.announce(text("contest.title"));
  draft.say(text("contest.yields", { name }));
}

export function end(draft: Draft): void {
  if (!draft.world.house.contestants.length) return;
  draft.announce(text("contest.title"));
  draft.say(outcome(draft) ?? text("contest.noWinner"));
  draft.world.house.contestants = [];
}

/** A contestant may drink when no rival has had fewer drinks, and may bluff once after each drink. */
function movesOf(game: Draft, actor: ActorState, seat: Seat, options: Options): Button[] {
  const rivals = stillIn(game).filter(({ id }) => id !== seat.id);
  if (!rivals.length) return [];
  const front = (skill: "dec" | "itm", icon: string): Button => ({
    label: text(`contest.${skill}`),
    icon,
    look: "tool",
    roll: { kind: "check", skill, consequence: { id: "contest-bluff" } },
  });
  const drink: Button = {
    label: text("drunk.drink", { dc: nextDC(actor, options) }),
    look: "main",
    roll: drinkRoll(game.world.house.contestStrength),
  };
  const buttons: Button[] = [
    ...(rivals.every(({ drinks }) => drinks >= seat.drinks) ? [drink] : []),
    ...(seat.front === "none" && seat.drinks ? [front("dec", "masks-theater"), front("itm", "hand-fist")] : []),
    { label: text("contest.yield"), icon: "flag", look: "tool", command: "contest-yield" },
  ];
  return buttons.map((button) => ({ ...button, actor: seat.id }));
}

function seatLine(view: View, seat: Seat, options: Options): Line {
  const { game } = view;
  const actor = game.findActor(seat.id);
  const out = outBecause(game, seat);
  const tags: Line["tags"] = [{ label: text("contest.drinks", { count: seat.drinks }) }];
  if (out) tags.push({ label: out, look: "failure" });
  else if (actor && (view.observes(seat.id) || seat.front === "broke")) tags.push({ label: stageName(actor) });
  if (!out && seat.front === "held") tags.push({ label: text("contest.steady"), look: "success" });
  const buttons = actor && !out && game.sender.owns(seat.id) ? movesOf(game, actor, seat, options) : [];
  return { id: seat.id, label: nameOf(game, seat), tags, buttons };
}

export function contestPanels(view: View, options: Options): Panel[] {
  const { contestants } = view.game.world.house;
  const result = outcome(view.game);
  return [
    {
      id: "contest",
      label: text("contest.title"),
      tags: result && [{ label: result, look: "success" }],
      lines: contestants.map((seat) => seatLine(view, seat, options)),
      buttons: view.game.sender.dm ? [{ label: text("contest.end"), command: "contest-end" }] : [],
    },
  ];
}

/** The selected and targeted creatures are ticked, and the party is there to tick. */
export function startPanels(view: View): Panel[] {
  if (view.game.world.house.contestants.length) return [];
  const picked = [...view.selected(), ...view.targets()];
  const everyone = new Map([...picked, ...view.game.party()].map(({ uuid, name }) => [uuid, name]));
  const start: Button = {
    label: text("contest.title"),
    icon: "beer-mug-empty",
    command: "contest-start",
    question: text("contest.who"),
    form: [
      {
        name: "drinkers",
        label: text("contest.drinkers"),
        kind: "ticks",
        value: picked.map(({ uuid }) => uuid),
        choices: [...everyone].map(([id, label]) => ({ id, label })),
        wide: true,
      },
      { name: "strength", label: text("field.drinkStrength"), kind: "number", value: 1, min: 1, max: 20 },
    ],
  };
  return [{ id: "start-contest", label: "", buttons: [start] }];
}
