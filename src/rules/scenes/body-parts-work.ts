import * as v from "valibot";
import { PART_ORIGINS, PART_STATES } from "../../core/house/scenes.ts";
import type { ActorState } from "../../core/model.ts";
import type { Act, Field, Line, Panel } from "../../core/panel.ts";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { HINDRANCE_IDS, hindranceOf, type Options } from "./body-parts.ts";
import { isLost, partOf, partsOf, setPartState, storePart, type Part } from "./body.ts";
import { choiceOf } from "./forms.ts";

function editAct({ id, label, state, origin, hindrance }: Part, dm: boolean): Act {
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
    acts: [editAct(part, dm)],
  };
}

export function bodyPanels(actor: ActorState, options: Options, dm: boolean): Panel[] {
  const parts = partsOf(actor);
  const noted = parts.filter(({ state, origin, shape }) => state !== "healthy" || origin !== "natural" || !shape);
  // The stylesheet draws each of these buttons as its part, from the words in the line's id.
  const figure = parts
    .filter(({ shape }) => shape)
    .map((part) => ({ id: `${part.id} ${part.state} ${part.origin}`, label: "", acts: [editAct(part, dm)] }));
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

export const setPart = taking(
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
