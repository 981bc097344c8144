import {
  flag,
  registerRule,
  text,
  words,
  type ActorState,
  type Panel,
  type Values,
  type View,
} from "../../core/index.ts";
import { charactersOf, missing, overview, ownCharacter, type Personal } from "./overview.ts";

const HOUSE = {
  actor: {
    secretMajor: words(),
    secretMinor: words(),
    secretShared: words(),
    /** The uuid of the character who knows the shared secret. */
    secretKeeper: words(),
    /** Whether this character is aware that the keeper knows. */
    secretAware: flag(),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const keeperOf = ({ system }: ActorState, { game }: View) => game.findActor(system.house.secretKeeper);

/** How many of the three secrets are missing. The shared one is missing until another character knows it. */
function unwritten(actor: ActorState, view: View): number {
  const { secretMajor, secretMinor, secretShared } = actor.system.house;
  return [secretMajor, secretMinor, secretShared && keeperOf(actor, view)].filter((secret) => !secret).length;
}

function ownSecrets(actor: ActorState, view: View): Panel {
  const keeper = keeperOf(actor, view);
  const others = charactersOf(view).filter(({ uuid }) => uuid !== actor.uuid && uuid !== keeper?.uuid);
  const keepers = [...(keeper ? [keeper] : []), ...others].map(({ uuid, name }) => ({ id: uuid, label: name }));
  const field = (label: string) => ({ path: `house.${label}`, label });
  return {
    id: "secrets",
    label: text("people.secrets"),
    tags: missing(unwritten(actor, view)),
    stored: [
      ...["secretMajor", "secretMinor", "secretShared"].map(field),
      { ...field("secretKeeper"), choices: [{ id: "", label: text("people.nobody") }, ...keepers] },
      field("secretAware"),
    ],
  };
}

/** The secrets that this character knows of others. It is not shown whether their owners are aware of that. */
function keptSecrets(actor: ActorState, view: View): Panel[] {
  const lines = charactersOf(view)
    .filter(({ system: { house } }) => house.secretKeeper === actor.uuid && house.secretShared)
    .map(({ uuid, name, system }) => ({ id: uuid, label: name, notes: [system.house.secretShared] }));
  return lines.length ? [{ id: "kept-secrets", label: text("people.kept"), lines }] : [];
}

function about(actor: ActorState, view: View): Pick<Panel, "lines"> {
  const { secretMajor, secretMinor, secretShared, secretAware } = actor.system.house;
  const keeper = keeperOf(actor, view)?.name ?? "GRIT.people.nobody";
  const notes = [
    secretMajor && text("people.major", { secret: secretMajor }),
    secretMinor && text("people.minor", { secret: secretMinor }),
    secretShared &&
      text(secretAware ? "people.aware" : "people.unaware", { secret: secretShared, keeper, name: actor.name }),
  ].filter(Boolean);
  return { lines: [{ id: "secrets", label: text("people.secrets"), tags: missing(unwritten(actor, view)), notes }] };
}

/** A major secret, a minor one, and one that another character knows. */
export const secrets: Personal = {
  id: "secrets",
  options: {},
  about: about,
  panels() {
    return {
      ...overview(this),
      story(view) {
        const actor = ownCharacter(view);
        return actor ? [ownSecrets(actor, view), ...keptSecrets(actor, view)] : [];
      },
    };
  },
};

registerRule(secrets, { topic: "people", books: ["orcon"], position: 92, house: HOUSE });
