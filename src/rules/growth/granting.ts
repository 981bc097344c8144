import type { Draft } from "../../core/draft.ts";
import type { GrowthKind } from "../../core/house/growth.ts";
import type { ActorState, ItemOf, ItemState } from "../../core/model.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Act } from "../../core/panel.ts";
import type { RuleCommand } from "../../core/rule-commands.ts";
import type { Options, Rule, Rules } from "../../core/rule.ts";
import { Refusal, text } from "../../core/text.ts";
import { identifierOf } from "../../core/values.ts";

const work = onDemand(() => import("./granting-work.ts"));
export const growthViews = onDemand(() => import("./views.ts"));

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

export const GRANTS: Record<string, RuleCommand> = {
  "growth-grant": { dm: true, run: work.grant },
  "growth-revoke": { dm: true, run: work.revoke },
};

/** What all of these rules do alike: take their features' drops, and put those features to work. */
export function granting(...kinds: GrowthKind[]) {
  return {
    kinds,
    commands: () => GRANTS,
    empowers: (item: ItemState) => isKind(item, kinds),
    onDrop(item: ItemState, _actor: ActorState, dm: boolean): Act | undefined {
      if (!isKind(item, kinds)) return undefined;
      if (!dm) throw new Refusal("dmGrants", { name: item.name });
      const { growthTask: task } = item.system.house;
      const asked = task ? { question: text("growth.taskDone", { task }), args: { done: true } } : {};
      return { label: item.name, command: "growth-grant", ...asked };
    },
  };
}
