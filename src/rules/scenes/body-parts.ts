import * as v from "valibot";
import {
  bonus,
  CONDITION_BONUSES,
  keysOf,
  Refusal,
  registerRule,
  text,
  withArgs,
  type ActorState,
  type Bonus,
  type Button,
  type Field,
  type Line,
  type Panel,
  type Rule,
} from "../../core/index.ts";
import { HOUSE, PART_ORIGINS, PART_STATES } from "./body-parts-state.ts";
import { isLost, partOf, partsOf, setPartState, storePart, type Part, type Shape } from "./body.ts";
import { choiceOf } from "./forms.ts";

const HINDRANCES = {
  none: [],
  dazed: [bonus("disadvantage", "check", "int"), bonus("disadvantage", "save", "concentration")],
  halfBlind: [bonus("disadvantage", "check", "sight"), bonus("disadvantage", "attack", "ranged")],
  winded: [bonus("disadvantage", "check", "con"), bonus("disadvantage", "save", "con")],
  oneHanded: [bonus("disadvantage", "check", "ath"), bonus("disadvantage", "attack", "twoHanded")],
  lame: [bonus("speedHalved"), bonus("disadvantage", "check", "acr")],
} satisfies Record<string, Bonus[]>;
const HINDRANCE_IDS = keysOf(HINDRANCES);

/** What comes on top when both of a pair have their usual hindrance. Two lame legs halve the speed twice already. */
const BOTH: Partial<Record<string, Bonus[]>> = {
  halfBlind: CONDITION_BONUSES.blinded,
  oneHanded: [bonus("disadvantage", "attack", "weapon")],
};

type Options = Record<Shape, string>;

function hindranceOf(part: Part, options: Options): keyof typeof HINDRANCES {
  const wanted = isLost(part) && (part.hindrance || (part.shape && options[part.shape]));
  return HINDRANCE_IDS.find((id) => id === wanted) ?? "none";
}

function editButton({ id, label, state, origin, hindrance }: Part, dm: boolean): Button {
  const rulings: Field[] = [
    choiceOf("origin", PART_ORIGINS, "body.origin", origin),
    { ...choiceOf("hindrance", ["usual", ...HINDRANCE_IDS], "body.hindrance", hindrance), wide: true },
  ];
  return {
    label,
    hint: text("body.hint", { part: label, state: `GRIT.body.state.${state}` }),
    icon: "pen",
    look: "tool",
    command: "set-part",
    args: { part: id },
    form: [choiceOf("state", PART_STATES, "body.state", state), ...(dm ? rulings : [])],
  };
}

function partLine(actor: ActorState, part: Part, options: Options, dm: boolean): Line {
  const { id, label, state, origin, item } = part;
  const hindrance = hindranceOf(part, options);
  const graft = part.shape && actor.items.find((one) => one.id === item);
  return {
    id,
    label,
    tags: [
      { label: text(`body.state.${state}`), look: isLost(part) ? "failure" : undefined },
      ...(origin === "natural" || state === "missing" ? [] : [{ label: text(`body.origin.${origin}`) }]),
    ],
    notes: [
      ...(graft ? [graft.name] : []),
      ...(state === "wounded" ? [text("body.heals")] : []),
      ...(hindrance === "none" ? [] : [text(`body.hindrance.${hindrance}`)]),
    ],
    buttons: [editButton(part, dm)],
  };
}

function bodyPanels(actor: ActorState, options: Options, dm: boolean): Panel[] {
  const parts = partsOf(actor);
  const noted = parts.filter(({ state, origin, shape }) => state !== "healthy" || origin !== "natural" || !shape);
  // The stylesheet draws each of these buttons as its part, from the words in the line's id.
  const figure = parts
    .filter(({ shape }) => shape)
    .map((part) => ({ id: `${part.id} ${part.state} ${part.origin}`, label: "", buttons: [editButton(part, dm)] }));
  return [
    { id: "body-figure", label: "", lines: figure },
    {
      id: "body",
      label: text("body.title"),
      notes: noted.length ? [] : [text("body.whole")],
      lines: noted.map((part) => partLine(actor, part, options, dm)),
    },
  ];
}

const setPart = withArgs(
  {
    part: v.string(),
    state: v.picklist(PART_STATES),
    origin: v.optional(v.picklist(PART_ORIGINS)),
    hindrance: v.optional(v.picklist(["usual", ...HINDRANCE_IDS])),
  },
  (draft, uuid: string | undefined, { part, state, origin, hindrance }) => {
    const actor = draft.actor(uuid);
    if ((origin ?? hindrance) && !draft.sender.dm) throw new Refusal("dmOnly");
    setPartState(actor, part, state);
    if (origin) storePart(actor, part, { origin });
    if (hindrance) storePart(actor, part, { hindrance: hindrance === "usual" ? "" : hindrance });
    draft.title = text("body.hint", { part: partOf(actor, part).label, state: `GRIT.body.state.${state}` });
  },
);

/**
 * Each part of a body has a state. One that is disabled or missing hinders, and one that is wounded only needs rest.
 */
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
  on: {
    rested({ actor, kind, draft }) {
      if (kind === "short") return;
      for (const { id, label } of partsOf(actor).filter(({ state }) => state === "wounded")) {
        setPartState(actor, id, "healthy");
        draft.say(text("body.healed", { part: label }));
      }
    },
  },
  commands: () => ({ "set-part": { run: setPart } }),
  panels() {
    return { health: ({ actor, game }) => (actor ? bodyPanels(actor, this.options, game.sender.dm) : []) };
  },
};

registerRule(bodyParts, { topic: "scenes", books: ["scenes"], position: 54, house: HOUSE });
