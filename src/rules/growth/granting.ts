import * as v from "valibot";
import {
  abilityScore,
  identifierOf,
  levelOf,
  Refusal,
  text,
  unmetScores,
  withArgs,
  type ActorState,
  type Draft,
  type Events,
  type ItemOf,
  type ItemState,
  type Options,
  type Rule,
  type RuleCommand,
  type Rules,
} from "../../core/index.ts";
import type { GrowthKind } from "./professions-state.ts";

export type Feature = ItemOf<"feature">;

/** A rule whose content is features that the DM hands out. */
export interface GrowthRule<O extends Options = Options> extends Rule<O> {
  kinds: readonly GrowthKind[];
  /** Refuses what is over the rule's limits, and takes any price. The item is not yet on the actor. */
  admit?(draft: Draft, actor: ActorState, item: Feature): void;
}

export function growthRules(rules: Rules): GrowthRule[] {
  return rules.filter((rule): rule is GrowthRule => "kinds" in rule);
}

export function isKind({ system }: ItemState, kinds: readonly GrowthKind[]): boolean {
  return kinds.includes(system.house.growthKind);
}

export function held(actor: ActorState, ...kinds: readonly GrowthKind[]): ItemState[] {
  return actor.items.filter((item) => isKind(item, kinds));
}

export function isNamed(item: ItemState, name: string): boolean {
  return item.name.toLowerCase() === name.toLowerCase() || identifierOf(item) === name;
}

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

/** The arguments of a command that awards some of a counter. */
export const Award = { by: v.pipe(v.number(), v.integer(), v.minValue(-1000), v.maxValue(1000)) };

const grant = withArgs(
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

const revoke = withArgs({ item: v.string() }, (draft, uuid: string | undefined, args) => {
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

export const GRANTS: Record<string, RuleCommand> = {
  "growth-grant": { dm: true, run: grant },
  "growth-revoke": { dm: true, run: revoke },
};

/** What all growth rules share: dropping a feature of these kinds on a sheet grants it, and such features then work. */
export function granting(...kinds: GrowthKind[]) {
  return {
    kinds,
    commands: () => GRANTS,
    roleOf: (item: ItemState) => (isKind(item, kinds) ? ("granted" as const) : undefined),
    empowers: (item: ItemState) => isKind(item, kinds),
    on: {
      drop(event: Events["drop"]) {
        const { item, dm } = event;
        if (!isKind(item, kinds)) return;
        if (!dm) throw new Refusal("dmGrants", { name: item.name });
        const { growthTask: task } = item.system.house;
        const asked = task ? { question: text("growth.taskDone", { task }), args: { done: true } } : {};
        event.button = { label: item.name, command: "growth-grant", ...asked };
      },
    },
  };
}
