import * as v from "valibot";
import {
  canAct,
  choice,
  clamp,
  keysOf,
  listOf,
  recordOf,
  Refusal,
  registerRule,
  rowsOf,
  SKILLS,
  text,
  withArgs,
  withoutRow,
  withRow,
  words,
  type ActorState,
  type Button,
  type Draft,
  type Field,
  type Panel,
  type Rule,
  type Skill,
  type Values,
  type View,
} from "../../core/index.ts";

const HOUSE = {
  world: {
    marchingOrder: listOf(words()),
    travelRoles: rowsOf({ id: words(), actor: words(), name: words() }),
    travelSpecialty: choice(["nat", ...keysOf(SKILLS).filter((skill) => skill !== "nat")]),
  },
};

declare module "../../core/index.ts" {
  interface WorldHouse extends Values<typeof HOUSE.world> {}
}

const ROLES = ["navigator", "scout", "protector", "specialist"] as const;
type Role = (typeof ROLES)[number];

/** The skill that a role is asked for first. The protector's is Arcana, since the DM cannot request an attack. */
function fieldOf({ world }: Draft, role: Role): Skill {
  return ({ navigator: "sur", scout: "prc", protector: "arc", specialist: world.house.travelSpecialty } as const)[role];
}

/** Newcomers walk at the back. */
function inOrder(draft: Draft): ActorState[] {
  const { marchingOrder } = draft.world.house;
  const place = ({ uuid }: ActorState) => marchingOrder.indexOf(uuid) + 1 || marchingOrder.length + 1;
  return draft.party().toSorted((a, b) => place(a) - place(b));
}

const hasSay = (draft: Draft) => draft.sender.dm || draft.reader.party().some((uuid) => draft.sender.owns(uuid));

function member(draft: Draft, uuid: string): ActorState {
  const found = draft.party().find((actor) => actor.uuid === uuid);
  if (!found) throw new Refusal("notTraveling");
  return found;
}

function checkSay(draft: Draft): void {
  if (!hasSay(draft)) throw new Refusal("dmOnly");
}

function orderPanel(game: Draft): Panel {
  const move = ({ uuid, name }: ActorState, by: number): Button => ({
    label: text(by < 0 ? "travel.forward" : "travel.back", { name }),
    icon: by < 0 ? "chevron-up" : "chevron-down",
    look: "tool",
    command: "march",
    actor: "",
    args: { member: uuid, by },
  });
  const lines = inOrder(game).map((actor, index, all) => ({
    id: actor.uuid,
    label: text("travel.place", { place: index + 1, name: actor.name }),
    tags: game.world.house.travelRoles
      .filter((role) => role.actor === actor.uuid)
      .map(({ id }) => ({ label: text(`travel.role.${id}`) })),
    buttons: [...(index > 0 ? [move(actor, -1)] : []), ...(index < all.length - 1 ? [move(actor, 1)] : [])].filter(() =>
      hasSay(game),
    ),
  }));
  return { id: "marching-order", label: text("travel.order"), lines };
}

function rolesPanel(game: Draft): Panel {
  const { travelRoles, travelSpecialty } = game.world.house;
  const party = inOrder(game);
  const choices = [
    { id: "", label: text("travel.nobody") },
    ...party.map(({ uuid, name }) => ({ id: uuid, label: name })),
  ];
  const fields: Field[] = ROLES.map((name) => ({
    name,
    label: text("travel.field", { role: `GRIT.travel.role.${name}`, skill: `GRIT.skill.${fieldOf(game, name)}` }),
    kind: "choice",
    value: travelRoles.find(({ id }) => id === name)?.actor,
    choices,
  }));
  if (travelRoles.some(({ id }) => id === "specialist")) {
    const skills = keysOf(SKILLS).map((id) => ({ id, label: text(`skill.${id}`) }));
    fields.push({
      name: "specialty",
      label: text("travel.specialty"),
      kind: "choice",
      value: travelSpecialty,
      choices: skills,
    });
  }
  const absent = travelRoles.filter((role) => !party.some((actor) => actor.uuid === role.actor && canAct(actor)));
  return {
    id: "travel-roles",
    label: text("travel.roles"),
    notes: absent.map(({ id, name }) => text("travel.absent", { name, role: `GRIT.travel.role.${id}` })),
    edit: { command: "travel-roles", actor: "", fields },
    buttons: travelRoles.length
      ? [{ label: text("travel.end"), command: "travel-roles", actor: "", args: recordOf(ROLES, () => "") }]
      : [],
  };
}

const march = withArgs(
  { member: v.string(), by: v.pipe(v.number(), v.safeInteger()) },
  (draft, _actor: unknown, args) => {
    checkSay(draft);
    const order = inOrder(draft).map(({ uuid }) => uuid);
    const from = order.indexOf(member(draft, args.member).uuid);
    const to = clamp(from + args.by, 0, order.length - 1);
    draft.world.house.marchingOrder = order.toSpliced(from, 1).toSpliced(to, 0, args.member);
  },
);

const setRoles = withArgs(
  { ...recordOf(ROLES, () => v.optional(v.string())), specialty: v.optional(v.picklist(keysOf(SKILLS))) },
  (draft, _actor: unknown, args) => {
    checkSay(draft);
    const { house } = draft.world;
    for (const id of ROLES) {
      const actor = args[id];
      if (actor) house.travelRoles = withRow(house.travelRoles, { id, actor, name: member(draft, actor).name });
      else if (actor === "") house.travelRoles = withoutRow(house.travelRoles, id);
    }
    house.travelSpecialty = args.specialty ?? house.travelSpecialty;
  },
);

function partyPanels({ game }: View): Panel[] {
  return game.party().length ? [orderPanel(game), ...(hasSay(game) ? [rolesPanel(game)] : [])] : [];
}

/** A marching order, and four roles whose holders are the first to be asked for a check in their field. */
export const travel: Rule = {
  id: "travel",
  options: {},

  on: {
    request(event) {
      const { game, request, actors: asked } = event;
      const roles = ROLES.filter((role) => request.kind === "check" && request.skill === fieldOf(game, role));
      const held = game.world.house.travelRoles.filter(({ id }) => roles.some((role) => role === id));
      const first = asked.filter((actor) => canAct(actor) && held.some((role) => role.actor === actor.uuid));
      const actors = asked.filter((actor) => !first.includes(actor));
      if (!first.length || !actors.length) return;
      const label = text("travel.first", { name: first.map(({ name }) => name).join(", ") });
      event.heldBack = { actors, label, release: text("travel.others") };
    },
  },
  commands: () => ({
    march: { run: march },
    "travel-roles": { run: setRoles },
  }),
  panels: () => ({ party: partyPanels }),
};

registerRule(travel, { topic: "exploration", books: ["fiberverse"], position: 68, house: HOUSE });
