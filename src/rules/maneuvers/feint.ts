import {
  abilityModifier,
  abilityScore,
  activeEffects,
  armorClass,
  basic,
  copyOf,
  EFFECT,
  family,
  modifiersOf,
  proficiencyBonus,
  Refusal,
  registerRule,
  skillBasis,
  sumOf,
  text,
  typesOf,
  type ActorState,
  type Rule,
  type Rules,
} from "../../core/index.ts";
import { againstTarget, soleTarget } from "./contest.ts";

const id = "feint";
const OPENING = "GRIT.effect.opening";
const FEINT = basic(
  id,
  {
    kind: "check",
    check: { skill: "dec", contest: false },
    effects: [{ ...EFFECT, name: OPENING, on: "self", lasts: { amount: 1, unit: "makerEnd" } }],
  },
  "trait",
);

function wariness(target: ActorState, rules: Rules): number {
  const insight = skillBasis(target, "ins", rules);
  const trained = insight.proficient ? sumOf(modifiersOf(target, insight)).total : -Infinity;
  return 10 + Math.max(proficiencyBonus(target) + abilityModifier(target, "wis"), trained);
}

/** What Dexterity adds to the AC, in whichever way that is worked out. A penalty stays. */
function dodging(target: ActorState, rules: Rules): number {
  const modifier = Math.max(abilityModifier(target, "dex"), 0);
  if (target.system.attributes.ac.flat !== null) return modifier;
  const slow = copyOf(target);
  slow.system.abilities.dex.value -= 2 * modifier;
  return armorClass(target, rules).total - armorClass(slow, rules).total;
}

/** Deception opens the target's guard for the next melee attack on it, by the end of the feinter's next turn. */
export const feint: Rule<{ inhuman: number; animal: number }> = {
  id,
  options: { inhuman: 4, animal: 8 },
  limits: { inhuman: { min: 0, max: 20 }, animal: { min: 0, max: 20 } },
  basics: (actions) => [...actions, FEINT],
  on: {
    card({ card, roll: { actor, item }, situation }) {
      const rules = actor.rules ?? [];
      if (item?.id === FEINT.id && card.test) {
        const { actor: target, token } = soleTarget(situation, actor);
        const name = token?.name ?? target.name;
        const wits = abilityScore(target, "int");
        if (!wits) throw new Refusal("mindless", { name });
        if (wits <= 2) card.test.modifiers.push({ source: "animal", value: -this.options.animal });
        else if (!typesOf(target).includes("humanoid"))
          card.test.modifiers.push({ source: "inhuman", value: -this.options.inhuman });
        Object.assign(card.test, { dc: wariness(target, rules), secret: true });
        card.title = text("title.action", { name: item.name, action: token?.hidden ? "GRIT.ui.unseen" : name });
        for (const { state } of card.effects ?? []) state.against = target.uuid;
      }
      const [effect, { against } = {}] = activeEffects(actor).find(([, { name }]) => name === OPENING) ?? [];
      const row = family(card)
        .flatMap(({ melee, targets }) => (melee ? targets : []))
        .find(({ uuid }) => uuid === against);
      const target = situation.aims?.find((aim) => aim.actor.uuid === against)?.actor;
      if (!effect || !row || !target) return;
      row.shifts = [...(row.shifts ?? []), { source: id, value: -dodging(target, rules) }].filter(({ value }) => value);
      card.spends.push({ kind: "end", effect });
    },
  },
  panels: () =>
    againstTarget(() => ({ label: FEINT.name, hint: text("rule.feint.hint"), roll: { kind: "use", item: FEINT.id } })),
};

registerRule(feint, { topic: "maneuvers", books: ["fiberverse"], position: 41 });
