import {
  activeEffects,
  addEffect,
  basic,
  bonus,
  endsOf,
  hasMoved,
  keysOf,
  Refusal,
  registerRule,
  stanceOf,
  text,
  type ActorState,
  type Bonus,
  type Tag,
} from "../../core/index.ts";
import { onOwnTurn } from "../turns/turn-panel.ts";
import { contest, STEP, type Won } from "./contest.ts";

const less = (value: number, ...when: Tag[]): Bonus => ({ ...bonus("roll", ...when), value: `-${value}` });
const TRICKS = {
  blinded: { conditions: ["blinded"], bonuses: [] },
  dazzled: { conditions: [], bonuses: [less(1, "attack"), less(1, "prc", "sight")] },
  deafened: { conditions: ["deafened"], bonuses: [] },
  entangled: {
    conditions: [],
    bonuses: [bonus("speedHalved"), less(2, "attack"), less(2, "check", "dex"), less(2, "save", "dex")],
  },
  shaken: { conditions: [], bonuses: [less(2)] },
  sickened: { conditions: [], bonuses: [less(2), { ...bonus("damage", "weapon"), value: "-2" }] },
};

const CLEAR = basic("clear", { activation: "free" }, "trait");
const tricksOn = (actor: ActorState) =>
  activeEffects(actor).filter(([, { name }]) => keysOf(TRICKS).some((id) => name === `GRIT.trick.${id}`));

/** Hinders the target for a round or more. It can give up its turn's movement to be rid of that. */
export const dirtyTrick = contest({
  id: "dirty-trick",
  ...STEP,
  nimble: true,
  pick: () => ({
    name: "pick",
    label: text("field.condition"),
    kind: "choice",
    choices: keysOf(TRICKS).map((id) => ({ id, label: text(`trick.${id}`) })),
  }),
  land: land,
  more: {
    basics: (actions) => [...actions, CLEAR],
    on: {
      card({ card, roll: { actor, item, usage }, situation: { game } }) {
        if (item?.id !== CLEAR.id) return;
        const stance = game && stanceOf(game, actor);
        const [effect] = tricksOn(actor).find(([id]) => id === (usage?.request.pick ?? id)) ?? [];
        if (!effect) throw new Refusal("noTrick", { name: actor.name });
        if (stance && (!stance.own || hasMoved(stance)))
          throw new Refusal(stance.own ? "hasMoved" : "notYourTurn", { name: actor.name });
        // Ending the trick may raise the creature's speed, and the cost is all of that higher speed.
        const freed = { ...actor, effects: { ...actor.effects, [effect]: null } };
        card.activation = { type: "free", feet: (game && stanceOf(game, freed)?.speed) ?? 0 };
        card.spends.push({ kind: "end", effect });
      },
    },
    panels: () =>
      onOwnTurn((actor, stance) =>
        (hasMoved(stance) ? [] : tricksOn(actor)).map(([pick, { name }]) => ({
          label: text("basic.clear.of", { name }),
          hint: text("basic.clear.hint"),
          icon: "broom",
          roll: { kind: "use", item: CLEAR.id, pick },
        })),
      ),
  },
});

function land({ draft, actor, target, degrees, picks }: Won): void {
  const trick = keysOf(TRICKS).find((id) => id === picks.pick) ?? "dazzled";
  const ends = endsOf({ amount: degrees, unit: "round" }, draft.now);
  const effect = { name: `GRIT.trick.${trick}`, img: "", maker: actor.uuid, ...TRICKS[trick], ends };
  const id = draft.newId();
  const events = addEffect(draft, target, id, effect);
  draft.say(...(target.effects[id] ? [text("public.tricked", { name: effect.name, count: degrees })] : events));
}

registerRule(dirtyTrick, { topic: "maneuvers", books: ["fiberverse"], position: 34 });
