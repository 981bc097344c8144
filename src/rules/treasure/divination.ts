import * as v from "valibot";
import {
  canCastAsRitual,
  identifierOf,
  isVeiled,
  Refusal,
  SCHOOLS,
  text,
  trueName,
  withArgs,
  type ActorState,
  type Button,
  type Draft,
  type ItemOf,
  type PhysicalItem,
} from "../../core/index.ts";
import { powerKey } from "./disguises.ts";
import { carried, confide } from "./identifying.ts";
import { isPotion } from "./potion.ts";

export const uncounted = (item: PhysicalItem) => isVeiled(item) && !isPotion(item) && !item.system.house.countKnown;

const ORACLES = ["commune", "contact-other-plane", "legend-lore"] as const;

/**
 * The school of its highest spell; or else evocation if it harms or heals, abjuration if it wards, or transmutation.
 */
export function auraOf(draft: Draft, { type, system: { actions, bonuses } }: PhysicalItem): (typeof SCHOOLS)[number] {
  const [spell] = actions.filter((action) => action.spell).toSorted((a, b) => b.level - a.level);
  const school = spell?.name && draft.reader.entry(`spells/${powerKey(spell)}`)?.system.school;
  if (v.is(v.picklist(SCHOOLS), school)) return school;
  const given = [...bonuses, ...actions.flatMap(({ effects }) => effects.flatMap((effect) => effect.bonuses))];
  if (type === "armor" || given.some(({ kind }) => /^ac|resistance|immunity/i.test(kind))) return "abj";
  return actions.some(({ parts }) => parts.length) ? "evo" : "trs";
}

function caster(draft: Draft, roller: string, spell: string): ActorState {
  const actor = draft.actor(roller);
  const able = actor.items.some(
    (item) => identifierOf(item) === spell || item.system.actions.some(({ id }) => id === spell),
  );
  if (!able) throw new Refusal("lacksSpell", { name: actor.name });
  return actor;
}

export function readAuras(draft: Draft, roller: string): void {
  for (const { name, system } of caster(draft, roller, "detect-magic").items.filter(isVeiled)) {
    system.house.auraKnown = true;
    draft.say(text("veil.auraOf", { name, school: `GRIT.school.${system.house.aura}` }));
  }
}

export const countComplexities = withArgs({ item: v.string() }, (draft, roller: string, { item }) => {
  const { name, system } = carried(caster(draft, roller, "identify"), item);
  system.house.countKnown = true;
  draft.say(text("veil.countOf", { name, count: system.house.complexities.length }));
});

export const askAbout = withArgs(
  { item: v.string(), spell: v.picklist(ORACLES), question: v.optional(v.string(), "") },
  (draft, roller: string, { item: uuid, spell, question }) => {
    const actor = caster(draft, roller, spell);
    const item = carried(actor, uuid);
    const asked = text("veil.asks", { name: actor.name, item: item.name, question });
    draft.say(asked);
    confide(
      draft,
      asked,
      text("veil.identified", { cover: item.name, name: trueName(item) }),
      text(`veil.answer.${spell}`),
    );
  },
);

/** A button for each of these spells that the bearer has, and that can still tell something. */
export function divinationButtons(actor: ActorState, item: PhysicalItem): Button[] {
  const cast = (spell: ItemOf<"spell">, id: string, args = {}): Button => ({
    label: spell.name,
    roll: {
      kind: "use",
      item: spell.id,
      ritual: canCastAsRitual(actor, spell) || undefined,
      consequence: { id, args: { item: item.uuid, ...args } },
    },
  });
  return actor.items
    .filter((other) => other.type === "spell")
    .flatMap((spell): Button[] => {
      const id = identifierOf(spell);
      if (id === "detect-magic") return item.system.house.auraKnown ? [] : [cast(spell, "read-auras")];
      if (id === "identify") return uncounted(item) ? [cast(spell, "count-complexities")] : [];
      if (!ORACLES.some((oracle) => oracle === id)) return [];
      const form = [{ name: "question", label: text("veil.question"), kind: "text" as const, wide: true }];
      return [{ ...cast(spell, "ask-about-item", { spell: id }), form }];
    });
}
