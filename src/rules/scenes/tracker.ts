import { createCard } from "../../core/cards/create.ts";
import type { RollRequest } from "../../core/cards/request.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { Act, Line, Panel, View } from "../../core/extension/panel.ts";
import { Refusal, text, type Text } from "../../core/base/text.ts";
import { mayClose, mayJoin } from "./commands.ts";
import { creaturesAround, creatureField, field } from "./forms.ts";
import type { Seat, Sitting } from "./kind.ts";
import { chanceOf } from "../../core/cards/card-odds.ts";
import { absenceOf, outcomeOf, titleOf } from "./sitting.ts";
import { COST_SAVE, halts, isSecret, owedSave, requestOf, turnOf } from "./turns.ts";

/** A button for a command on this scene. It belongs to no sheet's creature. */
export function sceneAct({ scene }: Sitting, command: string, label: string, rest: Partial<Act> = {}): Act {
  return { label: text(`scene.act.${label}`), command, actor: "", ...rest, args: { scene: scene.id, ...rest.args } };
}

/** A roll that another rule refuses shows the reason in place of its chance. */
function oddsOf({ draft: { now, rules } }: Sitting, actor: ActorState, request: RollRequest, dc: number): Text {
  try {
    const chance = chanceOf(createCard(actor, request, { id: "", now }, rules), dc, rules);
    return text("scene.chance", { percent: Math.round(chance * 10_000) / 100, dc });
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}

function seatLine(sitting: Sitting, { actor: uuid, name }: Pick<Seat, "actor" | "name">, halted: boolean): Line {
  const { draft, scene, seats, rolls } = sitting;
  const { sender } = draft;
  const actor = draft.findActor(uuid);
  const owns = sender.owns(uuid);
  const absence = uuid === scene.target ? undefined : absenceOf(actor);
  const { picks = [], pick = "", way } = actor ? turnOf(sitting, actor, halted) : {};
  const request = way && requestOf(sitting, pick, way);
  const helps = scene.lead && uuid !== scene.target;
  const role = uuid === scene.lead ? text("scene.field.lead") : helps && text("scene.helper");
  const tags: Line["tags"] = role ? [{ label: role }] : [];
  const waits = !halted && !way && !absence && rolls.some((roll) => roll.actor === uuid && roll.round);
  if (waits) tags.push({ label: text("scene.gone") });
  if (absence) tags.push({ label: text(`scene.absent.${absence}`), look: "failure" });
  // The chance of a monster's roll would give its numbers away.
  const told = sender.dm || (!isSecret(sitting, pick) && (owns || actor?.type === "character"));
  const acts: Act[] = [];
  if (owns && request) {
    const label = pick === COST_SAVE ? way.extras.label : text("dialog.roll");
    acts.push({ label, icon: "dice-d20", look: "main", actor: uuid, roll: request });
  }
  if (owns && uuid !== scene.lead && seats.some((seat) => seat.actor === uuid))
    acts.push(sceneAct(sitting, "scene-leave", "leave", { icon: "xmark", look: "tool", args: { who: uuid } }));
  const fields = [field("pick", "choice", { choices: picks, value: pick })];
  const chosen = picks.length > 1 && owns;
  return {
    id: "seat",
    label: actor?.name ?? name,
    tags,
    notes: actor && request && told ? [oddsOf(sitting, actor, request, way.dc)] : [],
    edit: chosen ? { command: "scene-pick", actor: uuid, args: { scene: scene.id }, fields } : undefined,
    acts,
  };
}

function joinActs(sitting: Sitting, view: View): Act[] {
  const able = creaturesAround(view).filter((actor) => view.game.sender.owns(actor.uuid) && mayJoin(sitting, actor));
  const [first, second] = able;
  const asks = second ? { form: [creatureField("who", able)] } : { args: { who: first?.uuid } };
  return first ? [sceneAct(sitting, "scene-join", "join", { icon: "handshake-angle", ...asks })] : [];
}

function runningActs(sitting: Sitting, view: View): Act[] {
  const { draft, kind, scene, rolls } = sitting;
  const form = [
    field("dcShift", "number", { value: scene.dcShift, min: -50, max: 50, wide: true }),
    ...(["secret", "favored", "aside"] as const).map((name) => field(name, "switch", { value: scene[name] })),
  ];
  const agrees = !scene.agreed && draft.sender.owns(scene.target);
  return [
    ...(agrees ? [sceneAct(sitting, "scene-agree", "agree", { look: "main" })] : []),
    ...joinActs(sitting, view),
    ...(scene.agreed ? (kind.acts?.(sitting) ?? []) : []),
    ...(rolls.some(({ result }) => result === "open")
      ? [sceneAct(sitting, "scene-strike", "strike", { dm: true })]
      : []),
    ...(mayClose(sitting) && scene.lead
      ? [sceneAct(sitting, "scene-close", "giveUp", { question: text("scene.sure") })]
      : []),
    sceneAct(sitting, "scene-interrupt", scene.lead ? "interrupt" : "end", { dm: true }),
    sceneAct(sitting, "scene-adjust", "adjust", { dm: true, icon: "sliders", look: "tool", form }),
  ];
}

export function tracker(sitting: Sitting, view: View): Panel {
  const { draft, kind, scene, seats } = sitting;
  const { dc, meter, notes } = kind.standing(sitting);
  const outcome = outcomeOf(sitting);
  const panel = { id: `scene ${scene.id}`, label: titleOf(sitting), meter };
  if (outcome) {
    const acts = mayClose(sitting) ? [sceneAct(sitting, "scene-close", "close")] : [];
    return { ...panel, tags: [{ label: text(`card.${outcome}`), look: outcome }], notes, acts };
  }
  const halted = halts(sitting);
  const payer = owedSave(sitting)?.payer;
  const paying = payer && !seats.some(({ actor }) => actor === payer.uuid) ? [{ ...payer, actor: payer.uuid }] : [];
  const showsDC = draft.sender.dm || (scene.agreed && !isSecret(sitting, ""));
  return {
    ...panel,
    tags: [
      ...(showsDC && (sitting.target ?? !scene.target) ? [{ label: text("card.dc", { dc }) }] : []),
      ...(isSecret(sitting, "") ? [{ label: text("scene.field.secret") }] : []),
    ],
    notes,
    lines: [
      ...halted.map((label) => ({ id: "halt", label })),
      ...[...seats, ...paying].map((seat) => seatLine(sitting, seat, halted.length > 0)),
    ],
    acts: runningActs(sitting, view),
  };
}
