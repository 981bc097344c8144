import { getProperty } from "dot-prop";
import { readLanguage } from "../../tools/build/language.ts";
import { action, actor, item } from "./figures.ts";
import { Game, only } from "./game.ts";

const language = readLanguage("en");
const shown = (name) => (name.startsWith("GRIT.") ? getProperty(language, name) : name);

/** Words as a user reads them. A missing key or blank is an error. */
export function read(words) {
  if (typeof words === "string") return shown(words);
  const { key, data = {} } = words;
  const pattern = (data.count === 1 && getProperty(language.GRIT, `${key}One`)) || getProperty(language.GRIT, key);
  return pattern.replaceAll(/\{(\w+)\}/g, (_blank, name) => shown(data[name].toString()));
}

/** The words of the refusal that `work` meets. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    if (error.text) return read(error.text);
    throw error;
  }
  return "(not refused)";
}

export const person = (name, paths = {}, ...items) => Object.assign(actor(paths, items), { name });
export const player = (id, ...owned) => ({
  id,
  name: id,
  dm: false,
  online: true,
  owns: (uuid) => owned.some((one) => uuid === one.uuid || uuid.startsWith(`${one.uuid}.`)),
});

export const surgeryTools = () => ({ ...item("tool"), name: "Surgery Tools" });
export const spell = (name, level, paths = {}) => ({ ...item("spell", { level, prepared: true, ...paths }), name });
export const cureWounds = () =>
  spell("Cure Wounds", 1, {
    actions: [action(["1d8 + @mod"], { kind: "healing" })],
    "actions[0].parts[0].scaling": "1d8",
  });

/** A game that is played through the tracker, as its sender sees that. */
export class Stage extends Game {
  constructor(rules, ...actors) {
    super(Array.isArray(rules) ? rules : only({ [rules]: true }), ...actors);
    this.dm = this.sender;
  }

  as(user) {
    this.sender = user;
    if (!this.users.includes(user)) this.users.push(user);
    return this;
  }

  start(kind, lead, target, args = {}) {
    return this.act("scene-start", lead, { kind, target: target?.uuid, ...args });
  }

  get tracker() {
    return this.panels("screen").findLast(({ id }) => id.startsWith("scene "));
  }

  /** All the words of the tracker. */
  get shown() {
    const wordsOf = ({ label, tags = [], meter, notes = [], lines = [] }) => [
      ...[label, ...tags.map((tag) => tag.label), ...(meter ? [meter.label] : []), ...notes].map(read),
      ...lines.flatMap(wordsOf),
    ];
    return wordsOf(this.tracker).join(" | ");
  }

  get buttons() {
    return this.tracker.buttons.filter(({ dm }) => !dm || this.sender.dm).map(({ label }) => read(label));
  }

  lineOf({ name }) {
    return this.tracker.lines?.find(({ id, label }) => id === "seat" && label === name);
  }

  requestOf(roller) {
    return this.lineOf(roller)?.buttons.find(({ roll }) => roll)?.roll;
  }

  /** Presses a creature's roll button. `later` are the dice that the result calls for. */
  try(roller, faces, later = []) {
    return this.roll(roller, this.requestOf(roller), faces, { settle: later });
  }

  pick(roller, pick) {
    this.act("scene-pick", roller, { pick });
    return this;
  }

  remove(gone) {
    this.actors = this.actors.filter((one) => one !== gone);
  }
}

/** What a card says has come of it. */
export const told = ({ facts }) => facts.done.flatMap(({ events }) => events.map(read)).join(" ");
