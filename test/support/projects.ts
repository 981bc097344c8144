import { purseWorth } from "../../src/core/items/coin.ts";
import { progressOf } from "../../src/rules/downtime/progress.ts";
import { actor, item, trainedIn } from "./figures.ts";
import { Game } from "./game.ts";

export const named = (name, thing) => ({ ...thing, name });
export const tool = (name, identifier, paths = {}) => named(name, item("tool", { identifier, ...paths }));
export const smithsTools = () => tool("Smith's Tools", "smiths-tools", { ability: "str" });
export const smith = (gp = 1000, ...more) =>
  actor({ "currency.gp": gp, ...trainedIn("smiths-tools") }, [smithsTools(), ...more]);
export const gold = ({ system }) => purseWorth(system.currency);
export const carried = ({ items }, name) => items.find((one) => one.name === name);
export const said = ({ draft }) => draft.events.map(({ key }) => key.split(".").at(-1));

/** A feature that the DM hands out. */
export function growth(name, growthKind, house = {}, paths = {}) {
  const own = Object.entries({ growthKind, ...house }).map(([key, value]) => [`house.${key}`, value]);
  return named(name, item("feature", { ...Object.fromEntries(own), ...paths }));
}

/** A game in which things are dropped, projects planned and weeks passed. */
export class Campaign extends Game {
  /** Makes the sender a player who owns these actors. */
  playing(...own) {
    const owns = (uuid) => own.some((one) => uuid.startsWith(one.uuid));
    this.sender = { id: "ann", name: "Ann", dm: false, online: true, owns };
    return this;
  }

  /** The reference that a drop of this item sends. */
  shelve({ uuid, name, img, type, system }) {
    const reference = uuid || `items/${name}`;
    this.entries[reference] = { name, img, type, system };
    return reference;
  }

  grant(taker, feature, args = {}) {
    return this.act("growth-grant", taker, { dropped: this.shelve(feature), ...args });
  }

  /** `what` is an item to drop, or a kind of project. */
  plan(owner, what, answers = {}) {
    const start = typeof what === "string" ? { kind: what } : { dropped: this.shelve(what) };
    this.act("project-plan", owner, { ...start, ...answers });
    const { id } = owner.system.house.projects.at(-1);
    const stored = () => owner.system.house.projects.find((one) => one.id === id);
    const line = () =>
      this.panels("career", owner)
        .flatMap(({ lines = [] }) => lines)
        .find((one) => one.id === id);
    const project = {
      id,
      stored,
      line,
      progress: () => progressOf({ actor: owner, project: stored() }),
      /** The figures that the sheet shows, by the last word of their key. */
      terms: () => Object.fromEntries(line().tags.map(({ label }) => [label.key.split(".").at(-1), label.data])),
      lacks: () => line().notes.flatMap(({ key }) => /^project\.missing\.(.*)/.exec(key)?.[1] ?? []),
      send: (verb, args = {}) => this.act(`project-${verb}`, owner, { id, ...args }),
      approve: (terms) => (project.send("approve", terms), project),
      roll: (face) => this.roll(owner, line().buttons.find(({ roll }) => roll).roll, [face]),
    };
    return project;
  }

  pass(weeks) {
    return this.act("weeks-pass", undefined, { weeks });
  }
}
