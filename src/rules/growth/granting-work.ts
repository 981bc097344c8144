import * as v from "valibot";
import { abilityScore, levelOf } from "../../core/abilities.ts";
import { unmetScores } from "../../core/builder/grant.ts";
import type { Draft } from "../../core/draft.ts";
import type { ActorState, ItemState } from "../../core/model.ts";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { growthRules, held, isKind, isNamed, type Feature } from "./granting.ts";

const isShared = (item: ItemState) => isKind(item, ["partyPerk"]);
const copyOn = (actor: ActorState, { name, system }: ItemState) =>
  held(actor, system.house.growthKind).find((item) => item.name === name);
const characters = (draft: Draft) => draft.party().filter(({ type }) => type === "character");

function checkPrerequisites(actor: ActorState, item: Feature): void {
  const { growthLevel: level, growthNeeds } = item.system.house;
  const about = { name: actor.name, item: item.name };
  if (actor.type !== "character") throw new Refusal("onlyCharacters", { name: item.name });
  if (!isShared(item) && levelOf(actor) < level) throw new Refusal("growthLevel", { ...about, level });
  const lacking = [
    ...growthNeeds.filter((need) => !actor.items.some((owned) => isNamed(owned, need))),
    ...unmetScores(item.system.requires, (ability) => abilityScore(actor, ability)),
  ];
  if (lacking.length) throw new Refusal("growthNeeds", { ...about, needs: lacking.join(", ") });
}

export const grant = taking(
  { dropped: v.string(), done: v.optional(v.boolean()) },
  (draft, uuid: string | undefined, args) => {
    const entry = draft.reader.entry(args.dropped);
    if (!entry) throw new Refusal("gone");
    const item = entry as unknown as Feature;
    const rule = growthRules(draft.rules).find(({ kinds }) => item.type === "feature" && isKind(item, kinds));
    if (!rule) throw new Refusal("notGranted", { name: item.name });
    const all = isShared(item) ? characters(draft) : [draft.actor(uuid)];
    const takers = all.filter((actor) => !copyOn(actor, item));
    const names = (actors: ActorState[]) => actors.map(({ name }) => name).join(", ");
    if (!all.length) throw new Refusal("noParty");
    if (!takers.length) throw new Refusal("hasAlready", { name: names(all), item: item.name });
    item.system.house.tributeAttuned = false;
    for (const actor of takers) {
      checkPrerequisites(actor, item);
      rule.admit?.(draft, actor, item);
      draft.addItem(actor, entry);
    }
    const { growthTask: task, growthKind: kind } = item.system.house;
    if (task && !args.done) throw new Refusal("growthTask", { item: item.name, task });
    draft.announce(text(`growth.kind.${kind}`)).only = takers.map((actor) => actor.uuid);
    draft.events.unshift(text("growth.granted", { name: names(takers), item: item.name }));
  },
);

export const revoke = taking({ item: v.string() }, (draft, uuid: string | undefined, args) => {
  const owner = draft.actor(uuid);
  const item = owner.items.find(({ id }) => id === args.item);
  if (!item) throw new Refusal("gone");
  const losers = [...new Set([owner, ...(isShared(item) ? characters(draft) : [])])];
  for (const actor of losers) {
    const copy = copyOn(actor, item);
    const above = actor.items.find(({ system }) => system.house.growthNeeds.some((need) => isNamed(item, need)));
    if (above) throw new Refusal("growthNeeded", { item: item.name, name: above.name });
    if (!copy) continue;
    draft.removeItem(actor, copy);
    draft.say(text("growth.revoked", { name: actor.name, item: item.name }));
  }
  draft.announce(text(`growth.kind.${item.system.house.growthKind}`)).only = losers.map((actor) => actor.uuid);
});

/** The arguments of a command that awards some of a counter. */
export const Award = { by: v.pipe(v.number(), v.integer(), v.minValue(-1000), v.maxValue(1000)) };
