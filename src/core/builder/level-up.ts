import { text } from "../base/text.ts";
import { levelOf } from "../creature/abilities.ts";
import { identifierOf } from "../creature/values.ts";
import { changeCounter } from "../extension/counters.ts";
import type { Grant } from "../model/grant.ts";
import { GRANT } from "../model/initial.ts";
import type { ItemOf } from "../model/state.ts";
import { applyGrants, giveFeatures, isGoods } from "./give.ts";
import { dueFrom, offered, subclassOf, type Due } from "./giver.ts";
import { averageOf } from "./hit-die.ts";
import { newEntry } from "./ledger.ts";
import { isFollowed } from "./progress.ts";
import { giveTableSpells } from "./spells.ts";
import { offerTrade } from "./trade.ts";
import type { Work } from "./work.ts";

type Class = ItemOf<"class">;

/** What the newest level is worth in hit points. A change of Constitution counts for every earlier level too. */
export function levelHitPoints(die: number, level: number, conBefore: number, con: number): number {
  return Math.max(die + con, 1) + (con - conBefore) * (level - 1);
}

/** A class without a table of its own, such as one copied before classes had one, follows the library's. */
export function withTable(work: Work, held: Class): Class {
  const entry = work.library.all("class").find((item) => identifierOf(item) === identifierOf(held));
  if (held.system.advancement.length || !entry) return held;
  const { advancement, requires, suggests } = entry.system;
  return { ...held, system: { ...held.system, advancement, requires, suggests } };
}

/** The subclass's grants for this level. One that is chosen late also gives those that it missed. */
function subclassDues(work: Work, of: Class): Due[] {
  const { levels, advancement } = of.system;
  const held = subclassOf(work, of);
  if (held) return dueFrom(held, ({ level }) => level === levels, of);
  const due = advancement.find(({ kind, level }) => kind === "subclass" && level <= levels);
  if (!due) return [];
  const all = work.library.all("subclass").filter(({ system }) => system.of === identifierOf(of));
  const followed = all.find((entry) => isFollowed(work.actor, of, entry));
  const label = text("builder.ask.named", { name: due.name || of.name });
  const asked = {
    key: `subclass:${identifierOf(of)}`,
    step: "subclass",
    label,
    from: { name: of.name, level: due.level },
    count: 1,
  } as const;
  const [chosen] = followed ? [followed] : work.askItems(asked, all);
  return chosen
    ? dueFrom(work.addSubclass(chosen), ({ level }) => (followed ? level === levels : level <= levels), of)
    : [];
}

/** Features that come from a growing list, as invocations do, can be traded one a level. */
function tradeOffers(work: Work, of: Class): void {
  const { advancement, levels } = of.system;
  for (const name of new Set(advancement.flatMap((grant) => (grant.kind === "offer" && grant.name) || []))) {
    const key = `class:${identifierOf(of)}:${name}:${levels}`;
    const held = offered(work, of, name).flatMap((option) => work.owned("feature", option) ?? []);
    const label = text("builder.ask.trade", { name });
    const count = offerTrade(
      work,
      { key, step: "class", label, from: { name: of.name, level: levels }, count: 1 },
      held,
    );
    const grant = { ...GRANT, name, count, level: levels };
    if (count) giveFeatures(work, { grant, source: of, class: of, step: "class", key: `${key}:new` });
  }
}

function hitDie(work: Work, of: Class, level: number): number {
  const key = `${identifierOf(of)}:${level}`;
  const faces = of.system.hitDie;
  const rolls = work.answers.hitDice[key] ?? [];
  const value = level === 1 ? faces : (rolls.at(-1)?.value ?? averageOf(faces));
  for (const { costs } of rolls) if (costs) changeCounter(work.actor, costs, -1, work.brief.rules);
  work.hitDice.push({ key, name: of.name, level, faces, fixed: level === 1, rolls, value });
  return value;
}

/** Adds one level of a class. `also` gives what else belongs to that level. */
export function gainLevel(work: Work, entry: Class, also?: () => void): Class {
  const identifier = identifierOf(entry);
  work.open(newEntry("level", identifier));
  const conBefore = work.constitution;
  const first = !work.all("class").length;
  const known = work.all("class").find((item) => identifierOf(item) === identifier);
  if (known) known.system.levels += 1;
  const of = withTable(work, known ?? work.add(entry, { levels: 1, hitDiceSpent: 0 }));
  const level = levelOf(work.actor);
  const now = (grant: Grant) =>
    grant.level === of.system.levels && !isGoods(grant) && grant.only !== (first ? "later" : "first");
  const origins = first ? [] : [...work.all("race"), ...work.all("background")];
  applyGrants(work, [
    ...dueFrom(of, now, of),
    ...subclassDues(work, of),
    ...origins.flatMap((origin) => dueFrom(origin, (grant) => grant.level === level)),
  ]);
  tradeOffers(work, of);
  giveTableSpells(work, of);
  also?.();
  work.entry.levels = of.system.levels;
  work.entry.die = hitDie(work, of, level);
  const { hp } = work.actor.system.attributes;
  hp.max = (first ? 0 : hp.max) + levelHitPoints(work.entry.die, level, conBefore, work.constitution);
  return of;
}
