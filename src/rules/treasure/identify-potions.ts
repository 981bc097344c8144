import * as v from "valibot";
import {
  ACTION,
  draw,
  flag,
  isPhysical,
  isVeiled,
  listOf,
  PLAIN_ACTION,
  RARITIES,
  Refusal,
  registerRule,
  text,
  trueName,
  unveiled,
  whole,
  withArgs,
  words,
  type ActorState,
  type Button,
  type Draft,
  type Field,
  type PhysicalItem,
  type Rolled,
  type Values,
} from "../../core/index.ts";
import { hasProfession } from "../growth/professions.ts";
import { amend, complexity, skillsForActions, type Complexity } from "./complexities.ts";
import { bareDisguise } from "./disguises.ts";
import { checkExamining, isPuzzle, learn } from "./examine.ts";
import { carried, unknownOf, type Identifying } from "./identifying.ts";
import { isPotion } from "./potion.ts";
import { recipeOf } from "./recipe.ts";
import { SIDE_EFFECT_IDS, suffer } from "./side-effects.ts";
import { veil } from "./veil-commands.ts";
import { dmButton } from "./veil-panels.ts";
import { VEIL_COMMANDS, VEIL_CONSEQUENCES, VEILING } from "./veiling.ts";

const HOUSE = {
  item: {
    brewModifier: whole(0, -30, 30),
    mustTaste: flag(),
    /** The uuids of those who have tasted it. */
    tasters: listOf(words()),
  },
};

declare module "../../core/index.ts" {
  interface ItemHouse extends Values<typeof HOUSE.item> {}
}

const DRINK = { ...PLAIN_ACTION, id: "drink", self: true, pay: ACTION.pay };
const ALCHEMIST = "alchemist";

const ofKind = ({ system }: PhysicalItem, kind: string) => system.house.complexities.filter((row) => row.kind === kind);

type Settings = { dc: number; sideDC: number; sideEffect: number; tasting: number; minutes: number };

const comesUp = (draft: Draft, key: string, oneIn: number) =>
  oneIn === 1 || (oneIn > 1 && draw(draft.dice, key, 1, oneIn)[0] === 1);

/** Its spell's level. A potion that casts none counts 1 if common, and 1 more for each step of rarity. */
function levelOf({ system }: PhysicalItem): number {
  return system.actions.find(({ spell }) => spell)?.level ?? RARITIES.indexOf(system.rarity || "common") + 1;
}

function dose(actor: ActorState, uuid: string): PhysicalItem {
  const item = carried(actor, uuid);
  if (!isPotion(item)) throw new Refusal("notAPotion", { name: item.name });
  if (item.system.quantity < 1) throw new Refusal("noneLeft", { name: item.name });
  return item;
}

/** Whoever has a side effect knows of it. */
function setOff(draft: Draft, drinker: ActorState, item: PhysicalItem, minutes: number): void {
  for (const row of ofKind(item, "side").filter(({ key, label, skills }) => key || label || skills.length)) {
    learn(draft, item, [row]);
    suffer(draft, drinker, row.key, draft.newId(), minutes);
  }
}

/** A potion's brew and side effect. Even one with no side effect has that row, so the row gives nothing away. */
function complexities(draft: Draft, item: PhysicalItem, options: Settings): Omit<Complexity, "id">[] {
  const { dc, sideDC, sideEffect } = options;
  const [face = 0] = comesUp(draft, "secretSide", sideEffect)
    ? draw(draft.dice, "secretWhich", 1, SIDE_EFFECT_IDS.length)
    : [];
  const skills = [...new Set([...skillsForActions(item.system.actions), "nat" as const])];
  return [
    complexity("brew", "", dc + levelOf(item), skills),
    complexity("side", SIDE_EFFECT_IDS[face - 1] ?? "", dc + levelOf(item) + sideDC, skills),
  ];
}

function means(actor: ActorState, item: PhysicalItem): Button[] {
  const args = { item: item.uuid };
  const buttons: Button[] = [];
  if (isPuzzle(item) && !item.system.house.tasters.includes(actor.uuid))
    buttons.push({ label: text("veil.taste"), hint: text("veil.tasteHint"), command: "taste-potion", args });
  if (hasProfession(actor, ALCHEMIST))
    buttons.push({
      label: text("veil.breakDown"),
      question: text("veil.breakDownHint"),
      command: "break-down-potion",
      args,
    });
  return buttons;
}

function settings({ system: { house } }: PhysicalItem): Field[] {
  return [
    {
      name: "brewModifier",
      label: text("veil.field.modifier"),
      kind: "number",
      value: house.brewModifier,
      min: -30,
      max: 30,
    },
    { name: "mustTaste", label: text("veil.field.mustTaste"), kind: "switch", value: house.mustTaste },
  ];
}

function dmButtons(item: PhysicalItem): Button[] {
  return item.system.house.complexities.length
    ? []
    : [dmButton(item, "doubt-potion", "veil.doubt", { hint: text("veil.doubtHint") })];
}

const drink = withArgs(
  { item: v.string(), drinker: v.string() },
  (draft, roller: string, args, _roll: Rolled, options: Settings) => {
    const item = carried(draft.actor(roller), args.item);
    learn(draft, item, ofKind(item, "brew"));
    const drinker = draft.reader.party().includes(args.drinker) ? args.drinker : roller;
    setOff(draft, draft.actor(drinker), item, options.minutes);
  },
);

const Named = { item: v.string() };

const taste = withArgs(Named, (draft, uuid: string | undefined, args, options: Settings) => {
  const actor = draft.actor(uuid);
  const item = dose(actor, args.item);
  const { house } = item.system;
  if (!isPuzzle(item) || house.tasters.includes(actor.uuid)) throw new Refusal("nothingToLearn", { item: item.name });
  house.tasters = [...house.tasters, actor.uuid];
  draft.announce(text("veil.tastes", { name: actor.name, item: item.name }));
  const hides = ofKind(item, "side").some(({ key, label }) => key || label);
  if (comesUp(draft, "secretTaste", options.tasting) && hides) setOff(draft, actor, item, options.minutes);
  else draft.say(text("veil.noHarm"));
});

const breakDown = withArgs(Named, (draft, uuid: string | undefined, args) => {
  const actor = draft.actor(uuid);
  const item = dose(actor, args.item);
  if (!hasProfession(actor, ALCHEMIST)) throw new Refusal("noAlchemist", { name: actor.name });
  draft.announce(text("veil.breaksDown", { name: actor.name, item: item.name }));
  item.system.quantity -= 1;
  learn(draft, item, unknownOf(item));
  const recipe = recipeOf(unveiled(item));
  if (!actor.items.some(({ name, type }) => name === recipe.name && type === recipe.type)) draft.addItem(actor, recipe);
  draft.say(text("veil.recipe", { name: trueName(item) }));
});

/** Makes a potion known but for its side effect, as for one that was bought. No skill can find that effect. */
const doubt = withArgs(Named, (draft, _actor, args) => {
  const item = veil(draft, draft.item(args.item));
  if (!isPotion(item)) throw new Refusal("notAPotion", { name: item.name });
  amend(item, ofKind(item, "brew"), { known: true });
  amend(item, ofKind(item, "side"), { skills: [] });
});

/** A potion is known at one stroke or not at all, works whether or not it is known, and may hide a side effect. */
export const identifyPotions: Identifying<Settings> = {
  ...VEILING,
  id: "identify-potions",
  options: { dc: 15, sideDC: 3, sideEffect: 4, tasting: 2, minutes: 10 },
  limits: {
    dc: { min: 1, max: 30 },
    sideDC: { min: 0, max: 20 },
    sideEffect: { min: 0, max: 100 },
    tasting: { min: 0, max: 100 },
    minutes: { min: 1, max: 1440 },
  },

  takes: isPotion,

  complexities(draft, item) {
    return complexities(draft, item, this.options);
  },
  crafts: () => [ALCHEMIST],
  means: means,
  settings: settings,
  dmButtons: dmButtons,

  disguise(item) {
    const unknown = isPhysical(item) && unknownOf(item).some(({ kind }) => kind === "brew");
    return unknown ? bareDisguise(item, [DRINK], "GRIT.veil.shape.potion") : undefined;
  },
  on: {
    ...VEILING.on,
    // The sheet shows a potion's disguise, but what is drunk is the real thing. Its bearer is the one who drinks, since
    // nobody knows whom else it would be good for.
    beforeRoll(event) {
      const { actor, request } = event;
      const shown = request.kind === "use" ? actor.items.find(({ id }) => id === request.item) : undefined;
      if (!shown || !isPhysical(shown) || !isVeiled(shown) || !isPotion(shown)) return;
      const item = unveiled(shown);
      const [first = DRINK] = item.system.actions;
      item.system.actions = [{ ...first, id: DRINK.id, self: true, area: ACTION.area }];
      event.actor = {
        ...actor,
        rules: actor.rules,
        items: actor.items.map((other) => (other === shown ? item : other)),
      };
    },
    card({ card, roll, situation: { now } }) {
      checkExamining(this, roll, now.time);
      const { usage } = roll;
      if (!usage || !isPhysical(usage.item) || !ofKind(usage.item, "brew").length || usage.action.pay.with === "none")
        return;
      card.telling = true;
      const drinker = card.targets[0]?.uuid ?? card.actor.uuid;
      card.spends.push({ kind: "consequence", id: "drink-potion", args: { item: usage.item.uuid, drinker } });
    },
  },
  consequences() {
    return { ...VEIL_CONSEQUENCES, "drink-potion": (...done) => drink(...done, this.options) };
  },
  commands() {
    return {
      ...VEIL_COMMANDS,
      "taste-potion": { run: (...sent) => taste(...sent, this.options) },
      "break-down-potion": { run: breakDown },
      "doubt-potion": { dm: true, run: doubt },
    };
  },
};

registerRule(identifyPotions, { topic: "treasure", books: ["fiberverse"], position: 88, house: HOUSE });
