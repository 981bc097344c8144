import {
  Refusal,
  registerRule,
  text,
  whole,
  withArgs,
  type ActorState,
  type Draft,
  type Values,
} from "../../core/index.ts";
import { Award, granting, GRANTS, held, isKind, type Feature, type GrowthRule } from "./granting.ts";
import { awardButton, featureForm, heldPanel, stored } from "./views.ts";

const HOUSE = {
  actor: { soulEssence: whole() },
  item: { growthEssence: whole() },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}

const ARCHETYPES = ["faction", "domain", "pact"] as const;

const award = withArgs(Award, (draft, uuid: string | undefined, { by }) => {
  const actor = draft.actor(uuid);
  const { house } = actor.system;
  house.soulEssence = Math.max(house.soulEssence + by, 0);
  draft.announce(text("growth.panel.archetypes")).only = [actor.uuid];
  draft.say(text("growth.essenceNow", { name: actor.name, count: house.soulEssence }));
});

function admit(draft: Draft, actor: ActorState, item: Feature): void {
  const [own] = held(actor, ...ARCHETYPES);
  const about = { name: actor.name, item: item.name };
  if (own && isKind(item, ARCHETYPES)) throw new Refusal("oneArchetype", { ...about, item: own.name });
  if (!own && !isKind(item, ARCHETYPES)) throw new Refusal("noArchetype", about);
  const { house } = actor.system;
  const cost = item.system.house.growthEssence;
  if (house.soulEssence < cost) throw new Refusal("noEssence", { ...about, cost, count: house.soulEssence });
  house.soulEssence -= cost;
  if (cost) draft.say(text("growth.essenceNow", { name: actor.name, count: house.soulEssence }));
}

/** A character has one faction, domain or pact, whose perks are paid for in soul essence. */
export const archetypes: GrowthRule = {
  id: "archetypes",
  options: {},
  ...granting(...ARCHETYPES, "archetypePerk"),
  admit: admit,
  commands: () => ({ ...GRANTS, "soul-essence": { dm: true, run: award } }),
  panels() {
    return {
      career: (view) => {
        const tags = [{ label: text("growth.essence", { count: view.actor?.system.house.soulEssence ?? 0 }) }];
        const joined = view.actor && held(view.actor, ...ARCHETYPES).length > 0;
        return heldPanel(this, view, joined ? { tags, buttons: [awardButton("soul-essence")] } : {});
      },
      item: (view) => featureForm(this, view, { stored: stored("growthEssence") }),
    };
  },
};

registerRule(archetypes, { topic: "growth", books: ["tribute"], position: 85, house: HOUSE });
