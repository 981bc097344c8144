import * as v from "valibot";
import {
  addEffect,
  bonus,
  clamp,
  draw,
  initiativeBasis,
  modifiersOf,
  Refusal,
  registerRule,
  sumOf,
  text,
  withArgs,
  words,
  type ActorState,
  type Bonus,
  type Button,
  type Draft,
  type Fight,
  type Fighter,
  type Panel,
  type Rule,
  type Values,
  type View,
} from "../../core/index.ts";

const HOUSE = {
  actor: {
    /** The id of the combat in which it has a natural 20 on initiative to spend. */
    boon: words(),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

/** The 20 is spent in the first round, or before it. */
function openFight(game: Draft): Fight | undefined {
  const fight = game.reader.fight();
  return fight && fight.round <= 1 ? fight : undefined;
}

/** A panel for each of the user's creatures that has a 20 to spend. A sheet shows only its own creature's. */
function offers({ game, actor: shown }: View): Panel[] {
  const fight = openFight(game);
  const holds = ({ actor }: Fighter) =>
    (shown?.uuid ?? actor) === actor &&
    game.sender.owns(actor) &&
    game.reader.actor(actor)?.system.house.boon === fight?.id;
  return fight?.order.filter(holds).map((own) => offer(fight, own, game.sender.dm)) ?? [];
}

const SWAYS = ["advantage", "disadvantage"] as const;
type Sway = (typeof SWAYS)[number];

function swayable({ order }: Fight, own: Fighter, sway: Sway, dm: boolean): Fighter[] {
  return order.filter(
    (other) => other !== own && (dm || !other.hidden) && (other.hostile === own.hostile) === (sway === "advantage"),
  );
}

function spend(draft: Draft, uuid: string | undefined): { actor: ActorState; fight: Fight; own: Fighter } {
  const actor = draft.actor(uuid);
  const fight = openFight(draft);
  const own = fight?.order.find((fighter) => fighter.actor === uuid);
  if (!fight || !own || actor.system.house.boon !== fight.id) throw new Refusal("noBoon", { name: actor.name });
  actor.system.house.boon = "";
  draft.announce(text("boon.title", { name: own.name }));
  return { actor, fight, own };
}

function grant(draft: Draft, bearer: ActorState, fight: Fight, given: Bonus, at: "start" | "end"): void {
  const ends = { turn: { of: "bearer" as const, at, combat: fight.id, after: 0 } };
  const name = `GRIT.boon.${given.kind}`;
  addEffect(draft, bearer, draft.newId(), {
    name,
    img: "",
    maker: bearer.uuid,
    conditions: [],
    bonuses: [given],
    ends,
  });
}

/** One who has rolled already rolls a second d20, and keeps the higher or the lower. */
function rollAgain(draft: Draft, { uuid, name, initiative }: Fighter, bearer: ActorState, sway: Sway): void {
  const { total } = sumOf(modifiersOf(bearer, initiativeBasis(bearer, draft.rules)));
  const first = clamp(Math.round((initiative ?? 0) - total), 1, 20);
  const [face = 0] = draw(draft.dice, "initiative", 1, 20);
  const now = (initiative ?? 0) + (sway === "advantage" ? Math.max : Math.min)(first, face) - first;
  draft.thing(uuid).data.initiative = now;
  draft.say(text(`boon.rolled.${sway}`, { name, face, initiative: now }));
}

function offer(fight: Fight, own: Fighter, dm: boolean): Panel {
  const sways = SWAYS.flatMap((sway): Button[] => {
    const choices = swayable(fight, own, sway, dm).map(({ id, name }) => ({ id, label: name }));
    const form = [{ name: "on", label: text("boon.whom"), kind: "choice" as const, choices }];
    const button = { label: text(`boon.give.${sway}`), command: "boon-sway", actor: own.actor, args: { sway }, form };
    return choices.length ? [button] : [];
  });
  const haste = { label: text("boon.extraAction"), command: "boon-haste", actor: own.actor };
  return { id: `boon-${own.id}`, label: text("boon.title", { name: own.name }), buttons: [...sways, haste] };
}

function haste(draft: Draft, uuid: string | undefined): void {
  const { actor, fight, own } = spend(draft, uuid);
  grant(draft, actor, fight, bonus("extraAction"), "end");
  draft.say(text("boon.hasted", { name: own.name }));
}

const giveSway = withArgs(
  { sway: v.picklist(SWAYS), on: v.string() },
  (draft, uuid: string | undefined, { sway, on }) => {
    const { fight, own } = spend(draft, uuid);
    const other = swayable(fight, own, sway, draft.sender.dm).find(({ id, actor }) => id === on || actor === on);
    if (!other) throw new Refusal(`boon.${sway}`);
    const bearer = draft.actor(other.actor);
    if (other.initiative !== null) return rollAgain(draft, other, bearer, sway);
    grant(draft, bearer, fight, bonus(sway, "initiative"), "start");
    draft.say(text(`boon.pending.${sway}`, { name: other.name }));
  },
);

/** A natural 20 on initiative buys an ally's advantage, an enemy's disadvantage, or a hasted action. */
export const initiativeTwenty: Rule = {
  id: "initiative-twenty",
  options: {},
  on: {
    initiative({ draft, actor, face }) {
      if (face === 20) actor.system.house.boon = openFight(draft)?.id ?? "";
    },
  },
  panels: () => ({ screen: offers, play: offers }),
  commands: () => ({
    "boon-haste": { run: haste },
    "boon-sway": { run: giveSway },
  }),
};

registerRule(initiativeTwenty, { topic: "dice", books: ["orcon"], position: 15, house: HOUSE });
