import {
  activeEffects,
  addEffect,
  heal,
  prepare,
  registerRule,
  rollTerms,
  SECONDS,
  slotLevel,
  sum,
  sumOf,
  text,
  whole,
  type ActorState,
  type SlotKey,
  type Values,
} from "../../core/index.ts";
import { helpersOf, withActors } from "./active-check.ts";
import { spellCheck } from "./any-roll.ts";
import { castingOf, readySpell, slotChoices } from "./casting.ts";
import { tire } from "./costs.ts";
import { gathering } from "./gathering.ts";
import type { ActiveSceneCheck, Choice, RuleKind, SceneRule, Way } from "./kind.ts";
import { SCENE_LIMITS } from "./limits.ts";
import { mend, treated, TREATMENT } from "./treatment.ts";

const HOUSE = {
  actor: {
    /** What the creature has been healed of since the last check of a rite. */
    riteHealing: whole(),
  },
};

declare module "../../core/index.ts" {
  interface ActorHouse extends Values<typeof HOUSE.actor> {}
}

const NAME = "GRIT.rule.regeneration-rite.name";

type Options = Record<"dc" | "successes" | "minutes" | "saveDC" | "dice", number>;

const cureOf = (actor: ActorState | undefined) => readySpell(actor, "cure-wounds");

type Casting = Choice & { caster: ActorState; key: SlotKey };

/** The slots that assistants have offered, then the conductor's own. */
function castings(sceneCheck: ActiveSceneCheck, lead: ActorState): Casting[] {
  const offered = helpersOf(sceneCheck).flatMap((caster) => {
    const pick = sceneCheck.seats.find(({ actor }) => actor === caster.uuid)?.pick;
    return slotChoices(caster, 1)
      .filter(({ id }) => id === pick)
      .map(({ id: key }) => {
        const label = text("scene.lent", { name: caster.name, level: slotLevel(caster, key) });
        return { id: caster.uuid, label, caster, key };
      });
  });
  return [...offered, ...slotChoices(lead, 1).map((choice) => ({ ...choice, caster: lead, key: choice.id }))];
}

/** The conductor's spell check, with the spell's healing as its bonus dice. `perLevel` 0 keeps the spell's own dice. */
function riteRoll(
  sceneCheck: ActiveSceneCheck,
  { caster, key }: Casting,
  perLevel: number,
): Omit<Way, "dc"> | undefined {
  const { draft, lead, target } = withActors(sceneCheck);
  const spell = cureOf(caster);
  if (!spell) return undefined;
  const { name } = spell;
  const level = slotLevel(caster, key);
  const parts = prepare(caster, castingOf(caster, spell, key), draft.rules).damage?.parts ?? [];
  const dice = parts.flatMap((part, index) =>
    (perLevel && !index ? [{ count: perLevel * level, faces: 8 }] : part.dice).map((term) => ({
      ...term,
      name: part.name ?? name,
    })),
  );
  const flat = parts
    .flatMap((part) => part.modifiers)
    .map((one) => (one.name ? one : { ...one, source: "item", name }));
  const { request, extras } = spellCheck(lead, cureOf(lead));
  const { house } = target.system;
  return {
    request,
    extras: { ...extras, dice, modifiers: [...flat, { source: "riteHealing", value: house.riteHealing }] },
    spend(rolled) {
      const count = Math.max(
        sum(rollTerms(rolled, "bonus", "bonus", dice).map(({ total }) => total)) + sumOf(flat).total,
        0,
      );
      caster.system.spells[key].value -= 1;
      draft.say(text("scene.cured", { caster: caster.name, level, name: target.name, count }), ...heal(target, count));
      house.riteHealing = 0;
    },
  };
}

function kind(options: Options): RuleKind {
  const { dc, successes, minutes, saveDC, dice } = options;
  return {
    name: NAME,
    icon: "hand-holding-medical",
    seconds: minutes * SECONDS.minute,
    ...TREATMENT,
    suits: (actor) => cureOf(actor) !== undefined,
    mayHelp: (actor) => cureOf(actor) !== undefined,
    lacks: (sceneCheck) => [
      ...(cureOf(sceneCheck.lead) ? [] : ["cureWounds"]),
      ...(castings(sceneCheck, withActors(sceneCheck).lead).length ? [] : ["slot"]),
      ...(treated(sceneCheck).length ? [] : ["disabled"]),
    ],
    begin(sceneCheck) {
      const { draft, scene, target } = withActors(sceneCheck);
      target.system.house.riteHealing = 0;
      addEffect(draft, target, scene.id, {
        name: NAME,
        img: "",
        maker: scene.lead,
        conditions: [],
        bonuses: [],
        ends: {},
      });
    },
    cost: () => ({ payer: "target", harm: "exhaustion", amount: "1", save: { ability: "con", dc: saveDC } }),
    ...gathering({
      dc: () => dc,
      needed: successes,
      twenty: "all",
      notes(sceneCheck) {
        const count = sceneCheck.target?.system.house.riteHealing ?? 0;
        return [
          ...treated(sceneCheck),
          text("scene.risk.rite", { saveDC }),
          ...(count ? [text("scene.banked", { count })] : []),
        ];
      },
      picks: (sceneCheck, lead) => castings(sceneCheck, lead).map(({ id, label }) => ({ id, label })),
      offers: (helper) => [{ id: "none", label: text("scene.lendsNone") }, ...slotChoices(helper, 1)],
      roll(sceneCheck, lead, pick) {
        const casting = castings(sceneCheck, lead).find(({ id }) => id === pick);
        return casting && riteRoll(sceneCheck, casting, dice);
      },
      failed({ draft, target }, { result }) {
        if (result === "mishap" && target) tire(draft, target, 1);
      },
      complete: mend,
    }),
  };
}

/** Treats a disabled part with Cure Wounds. Each failure can exhaust the patient. */
export const regenerationRite: SceneRule<Options> = {
  id: "regeneration-rite",
  needs: ["scene-checks", "body-parts"],
  options: { dc: 30, successes: 3, minutes: 10, saveDC: 15, dice: 2 },
  limits: { ...SCENE_LIMITS, dice: { min: 0, max: 4 } },
  on: {
    healed({ actor, amount }) {
      if (activeEffects(actor).some(([, { name }]) => name === NAME)) actor.system.house.riteHealing += amount;
    },
  },
  kind: kind,
};

registerRule(regenerationRite, { topic: "scenes", books: ["scenes"], position: 58, house: HOUSE });
