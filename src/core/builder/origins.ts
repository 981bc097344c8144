import { text } from "../base/text.ts";
import { levelOf } from "../creature/abilities.ts";
import { identifierOf } from "../creature/values.ts";
import type { Grant } from "../model/grant.ts";
import { applyGrants, isGoods } from "./give.ts";
import { dueFrom } from "./giver.ts";
import { newEntry } from "./ledger.ts";
import { featuresFrom, takeBackLevel } from "./level-down.ts";
import type { Work } from "./work.ts";

type Kind = "race" | "background";

/** Training that a lost origin or subclass gave first may be owed by a class or a feat as well. */
export function retrain(work: Work): void {
  const classes = work.all("class");
  const others = [...work.all("race"), ...work.all("background"), ...work.all("subclass"), ...work.all("feature")];
  const owed = ({ kind, count, level }: Grant) =>
    level === 1 && !count && ["weapon", "armor", "language"].includes(kind);
  work.entry = newEntry("level");
  applyGrants(work, [
    ...classes.flatMap((of, index) =>
      dueFrom(of, (grant) => owed(grant) && grant.only !== (index ? "first" : "later")),
    ),
    ...others.flatMap((source) => dueFrom(source, owed)),
  ]);
}

function dropOrigin(work: Work, kind: Kind): void {
  const entry = work.ledger.find((candidate) => candidate.kind === kind);
  if (!entry) {
    const name = work.actor.system.details[kind];
    if (name) work.notes.push(text("builder.note.byHand", { name }));
    return;
  }
  const later = work.all(kind).flatMap((origin) => featuresFrom(work, origin, (level) => level > 1));
  takeBackLevel(work, entry);
  work.remove(later);
  retrain(work);
}

/** Asks for a race with its subrace, or for a background, which takes the place of any that the character had. */
export function takeOrigin(work: Work, kind: Kind): void {
  const all = work.library.all(kind);
  const pick = (key: string, label: string, of: string) =>
    work.askItems(
      { key, step: kind, label: text(`builder.ask.${label}`), count: 1 },
      all.filter(({ system }) => system.of === of),
    );
  const [main] = pick(kind, kind, "");
  if (!main) return;
  const chosen = [main, ...pick(`${kind}:${identifierOf(main)}`, "subrace", identifierOf(main))];
  const level = work.all("class").length ? levelOf(work.actor) : 1;
  dropOrigin(work, kind);
  work.open(newEntry(kind));
  work.set(`details.${kind}`, (chosen.at(-1) ?? main).name);
  if (!work.actor.system.details.type) work.set("details.type", "humanoid");
  applyGrants(
    work,
    chosen.flatMap((origin) => dueFrom(work.add(origin), (grant) => grant.level <= level && !isGoods(grant))),
  );
}
