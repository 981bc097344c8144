import { deepCopy } from "../../core/builder/work.ts";
import { bonus } from "../../core/creature/conditions.ts";
import { idFrom } from "../../core/base/ids.ts";
import type { ActorState, ItemState } from "../../core/model/state.ts";
import type { Action } from "../../core/model/action.ts";
import { ACTION, EFFECT } from "../../core/model/initial.ts";
import { clamp } from "../../core/base/numbers.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { blankItem, paragraph, withIds } from "../imported.ts";
import { toughen, type Shelf } from "../shelf.ts";
import { traitBonuses } from "../traits.ts";
import { actionsIn } from "./actions.ts";
import type { Entry } from "./body.ts";
import { FIGURES } from "./clauses.ts";
import { joined, type Passage } from "./lines.ts";
import { castIn, readSpells } from "./spells.ts";

const MOST_OPTIONS = 3;

/** Lower case of the same length, so that places in one are places in the other. */
const lowered = (words: string) => words.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** Whether the limit was understood. */
function readLimit({ system: { uses } }: ItemState, limit: string): boolean {
  const recharge = /recharge:? ([1-6])/.exec(limit)?.[1];
  const [, count, period] = /(\d{1,2}) ?\/ ?(day|turn|short|long)/.exec(limit) ?? [];
  if (recharge) Object.assign(uses, { max: 1, recharge: Number(recharge) });
  else if (count) Object.assign(uses, { max: Number(count), per: period === "day" ? "long" : period });
  else if (/recharges? (after|on) .*rest/.test(limit))
    Object.assign(uses, { max: 1, per: limit.includes("short") ? "short" : "long" });
  return uses.max > 0 || /^(costs \d+ actions?)?$/.test(limit);
}

/** A made weapon can be dropped, broken and looted, so one that the packs know takes its kind from there. */
function weaponOf(id: string, name: string, shelf: Shelf): ItemState {
  const weapon = blankItem(id, name, "weapon");
  const twin = shelf("weapon", name);
  if (twin?.type === "weapon") Object.assign(weapon, { img: twin.img, system: deepCopy(twin.system) });
  else weapon.system.category = "natural";
  toughen(weapon, twin);
  return Object.assign(weapon, { system: { ...weapon.system, equipped: true, magicalBonus: 0, bonuses: [] } });
}

/** "The dragon makes a tail attack" rolls that attack. */
function borrowed({ items }: ActorState, words: string): Action[] {
  const named = /makes (?:an?|one) (?:attack with its ([a-z ]{1,30})|([a-z ]{1,30}?) attack)/.exec(words);
  const weapon = items.find(({ name, type }) => type === "weapon" && lowered(name) === (named?.[1] ?? named?.[2]));
  return deepCopy(weapon?.system.actions.slice(0, 1) ?? []);
}

/** "Fire Breath" under "Breath Weapons (Recharge 5-6)" spends that entry's use. */
function sharedUses({ items }: ActorState, name: string): Pick<Action, "pay"> | undefined {
  const kind = lowered(name).split(" ").at(-1) ?? "";
  const holder = items
    .slice(-MOST_OPTIONS)
    .find(
      (item) =>
        item.system.uses.max &&
        /\bfollowing\b/i.test(item.system.description) &&
        lowered(item.name).split(" ").includes(kind),
    );
  return holder && { pay: { ...ACTION.pay, with: "pool", pool: identifierOf(holder) } };
}

function parry(words: string): Action[] {
  const value = /adds (\d{1,2}) to its ac against/.exec(words)?.[1];
  if (!value) return [];
  const effect = {
    ...deepCopy(EFFECT),
    bonuses: [{ ...bonus("ac"), value }],
    lasts: { amount: 1, unit: "instant" } as const,
  };
  return [
    {
      ...deepCopy(ACTION),
      kind: "utility",
      trigger: "hit",
      self: true,
      when: words.includes("melee") ? ["melee"] : [],
      effects: [effect],
    },
  ];
}

/** Adds one trait or action to the actor. */
export function readEntry(actor: ActorState, entry: Entry, shelf: Shelf): Passage {
  const { category, name } = entry;
  const shown = joined(entry.lines);
  const [words, limit] = [lowered(shown), lowered(entry.limit)];
  const heading = entry.limit ? `${name} (${entry.limit})` : name;
  const unknown = readSpells(actor, words, shelf);
  const { actions, used } = unknown
    ? { actions: [], used: [] }
    : (castIn(actor, words, shelf) ?? actionsIn(actor, words));
  const isWeapon = category === "action" && actions[0]?.kind === "attack" && !actions[0].spell;
  const id = idFrom(`entry ${actor.items.length}`);
  const item = isWeapon ? weaponOf(id, name, shelf) : blankItem(id, name, "feature");
  const isResistance = /^legendary resistance/i.test(name);
  if (isResistance) actor.system.resources.legres.max = Number(/\d{1,2}/.exec(limit)?.[0] ?? 1);
  const isLimitRead = isResistance || readLimit(item, limit);
  if (item.type === "feature") item.system.category = category;
  if (!isLimitRead) item.name = heading;
  item.system.description = paragraph(shown);
  item.system.bonuses = traitBonuses(name, words);

  if (!actions.length)
    actions.push(
      ...(category === "reaction"
        ? parry(words)
        : category === "trait" || /^multiattack/i.test(name)
          ? []
          : borrowed(actor, words)),
    );
  const isAutomated = actions.length + item.system.bonuses.length > 0 || isResistance || unknown !== undefined;
  const isUsable = item.system.uses.max > 0 || (category !== "trait" && !unknown && !/^multiattack/i.test(name));
  if (!actions.length && isUsable) actions.push({ ...deepCopy(ACTION), kind: "utility", self: true });
  const timing = {
    activation: category === "trait" || category === "feat" ? "free" : category,
    legendaryCost: clamp(Number(/costs (\d+)/.exec(limit)?.[1] ?? 1), 1, 10),
  } as const;
  item.system.actions = withIds(
    actions.map((action) =>
      action.pay.with === "none" ? action : { ...action, ...timing, ...(!limit && sharedUses(actor, name)) },
    ),
  );
  actor.items.push(item);

  const figures = [...words.matchAll(FIGURES)].filter(
    ({ index, 0: match }) => !used.some(({ at, end }) => index < end && index + match.length > at),
  );
  const asTyped = (part: string, at = words.indexOf(part)) => shown.slice(at, at + part.length);
  const marks = [
    ...(isLimitRead ? [] : [entry.limit]),
    ...(unknown ? unknown.map((part) => asTyped(part)) : figures.map((match) => asTyped(match[0], match.index))),
  ];
  return { heading, words: shown, status: marks.length ? "partly" : isAutomated ? "read" : "prose", marks, item: id };
}
