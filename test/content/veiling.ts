import { getProperty } from "dot-prop";
import { seen, unveiled } from "../../src/core/extension/disguise.ts";
import { readLanguage } from "../../tools/build/language.ts";
import { item } from "../support/figures.ts";
import { Game, only } from "../support/game.ts";

const { GRIT } = readLanguage("en");

/** A text as a user reads it. A key that the language file lacks throws. */
export function say(words) {
  if (typeof words === "string") return words.startsWith("GRIT.") ? say({ key: words.slice(5) }) : words;
  const { key, data } = words;
  const line = (data?.count === 1 && getProperty(GRIT, `${key}One`)) || getProperty(GRIT, key);
  return line
    .replace(/\{(\w+)\}/g, (_all, blank) => say(String(data[blank])))
    .replace(/ +/g, " ")
    .trim();
}

export const profession = (identifier) => item("feature", { identifier, "house.growthKind": "profession" });
export const told = (card) => card.facts.done.flatMap(({ events }) => events.map(say));
export const PLAYER = { id: "ann", name: "Ann", dm: false, online: true, owns: () => true };

/** A game whose actors are read as Foundry reads them, with each item under its cover. */
export class VeiledGame extends Game {
  constructor(actors, options = {}) {
    super(only({ "identify-items": true, "identify-potions": true }, options), ...actors);
  }

  look(result) {
    for (const actor of this.actors) actor.items = actor.items.map((one) => seen(unveiled(one), this.rules, say));
    return result;
  }

  run(...args) {
    return this.look(super.run(...args));
  }

  roll(...args) {
    return this.look(super.roll(...args));
  }

  undo(done) {
    this.look(super.undo(done));
  }

  /** The item that is truly called this. */
  find(actor, name) {
    return actor.items.find((one) => unveiled(one).name === name);
  }

  on(id, actor, name, args = {}, faces = []) {
    return this.act(id, actor, { item: this.find(actor, name).uuid, ...args }, faces);
  }

  examine(actor, name, skill, faces) {
    const consequence = { id: "examine-item", args: { item: this.find(actor, name).uuid, skill } };
    return this.roll(actor, { kind: "check", skill, consequence }, faces);
  }
}
