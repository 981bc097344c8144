import { bonus, CONDITION_BONUSES } from "../../core/conditions.ts";
import type { Bonus } from "../../core/model/bonus.ts";
import { keysOf } from "../../core/numbers.ts";
import { onDemand } from "../../core/on-demand.ts";
import type { Rule } from "../../core/rule.ts";
import { text } from "../../core/text.ts";
import { isLost, partsOf, setPartState, type Part, type Shape } from "./body.ts";

const work = onDemand(() => import("./body-parts-work.ts"));

const HINDRANCES = {
  none: [],
  dazed: [bonus("disadvantage", "check", "int"), bonus("disadvantage", "save", "concentration")],
  halfBlind: [bonus("disadvantage", "check", "sight"), bonus("disadvantage", "attack", "ranged")],
  winded: [bonus("disadvantage", "check", "con"), bonus("disadvantage", "save", "con")],
  oneHanded: [bonus("disadvantage", "check", "ath"), bonus("disadvantage", "attack", "twoHanded")],
  lame: [bonus("speedHalved"), bonus("disadvantage", "check", "acr")],
} satisfies Record<string, Bonus[]>;
export const HINDRANCE_IDS = keysOf(HINDRANCES);

/** What comes on top when both of a pair have their usual hindrance. Two lame legs halve the speed twice already. */
const BOTH: Partial<Record<string, Bonus[]>> = {
  halfBlind: CONDITION_BONUSES.blinded,
  oneHanded: [bonus("disadvantage", "attack", "weapon")],
};

export type Options = Record<Shape, string>;

export function hindranceOf(part: Part, options: Options): keyof typeof HINDRANCES {
  const wanted = isLost(part) && (part.hindrance || (part.shape && options[part.shape]));
  return HINDRANCE_IDS.find((id) => id === wanted) ?? "none";
}

/** Each part of a body has a state. One that is disabled or missing hinders, and one that is wounded only needs rest. */
export const bodyParts: Rule<Options> = {
  id: "body-parts",
  options: { head: "dazed", eye: "halfBlind", torso: "winded", arm: "oneHanded", leg: "lame" },
  limits: { head: HINDRANCE_IDS, eye: HINDRANCE_IDS, torso: HINDRANCE_IDS, arm: HINDRANCE_IDS, leg: HINDRANCE_IDS },
  bonuses(actor) {
    if (!actor.system.house.bodyParts.length) return [];
    const hindered = partsOf(actor).map((part) => ({ ...part, id: hindranceOf(part, this.options) }));
    return hindered.flatMap(({ id, label, shape }, index) => {
      const second = hindered.slice(0, index).some((other) => other.id === id && other.shape === shape);
      return [...HINDRANCES[id], ...((second && BOTH[id]) || [])].map((one) => ({ ...one, name: label }));
    });
  },
  onRest(actor, kind, draft) {
    if (kind === "short") return;
    for (const { id, label } of partsOf(actor).filter(({ state }) => state === "wounded")) {
      setPartState(actor, id, "healthy");
      draft.say(text("body.healed", { part: label }));
    }
  },
  commands: () => ({ "set-part": { run: work.setPart } }),
  panels() {
    return { health: ({ actor, game }) => (actor ? work.bodyPanels(actor, this.options, game.sender.dm) : []) };
  },
};
