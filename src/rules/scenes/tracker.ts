import {
  chanceOf,
  createCard,
  Refusal,
  text,
  type ActorState,
  type Button,
  type Line,
  type Panel,
  type RollRequest,
  type Text,
  type View,
} from "../../core/index.ts";
import { absenceOf, outcomeOf, titleOf } from "./active-check.ts";
import { mayClose, mayJoin } from "./commands.ts";
import { creatureField, creaturesAround, field } from "./forms.ts";
import type { ActiveSceneCheck, Seat } from "./kind.ts";
import { COST_SAVE, halts, isSecret, owedSave, requestOf, turnOf } from "./turns.ts";

/** A button for a command on this scene check. Its blank `actor` keeps it from acting for the sheet that shows it. */
export function sceneButton(
  { scene }: ActiveSceneCheck,
  command: string,
  label: string,
  rest: Partial<Button> = {},
): Button {
  return { label: text(`scene.act.${label}`), command, actor: "", ...rest, args: { scene: scene.id, ...rest.args } };
}

/** A roll that another rule refuses shows the reason in place of its chance. */
function oddsOf(
  { draft: { now, rules } }: ActiveSceneCheck,
  actor: ActorState,
  request: RollRequest,
  dc: number,
): Text {
  try {
    const chance = chanceOf(createCard(actor, request, { id: "", now }, rules), dc, rules);
    return text("scene.chance", { percent: Math.round(chance * 10_000) / 100, dc });
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}

function seatLine(
  sceneCheck: ActiveSceneCheck,
  { actor: uuid, name }: Pick<Seat, "actor" | "name">,
  halted: boolean,
): Line {
  const { draft, scene, seats, rolls } = sceneCheck;
  const { sender } = draft;
  const actor = draft.findActor(uuid);
  const owns = sender.owns(uuid);
  const absence = uuid === scene.target ? undefined : absenceOf(actor);
  const { picks = [], pick = "", way } = actor ? turnOf(sceneCheck, actor, halted) : {};
  const request = way && requestOf(sceneCheck, pick, way);
  const helps = scene.lead && uuid !== scene.target;
  const role = uuid === scene.lead ? text("scene.field.lead") : helps && text("scene.helper");
  const tags: Line["tags"] = role ? [{ label: role }] : [];
  const waits = !halted && !way && !absence && rolls.some((roll) => roll.actor === uuid && roll.round);
  if (waits) tags.push({ label: text("scene.gone") });
  if (absence) tags.push({ label: text(`scene.absent.${absence}`), look: "failure" });
  // The chance of a monster's roll would give its numbers away.
  const told = sender.dm || (!isSecret(sceneCheck, pick) && (owns || actor?.type === "character"));
  const buttons: Button[] = [];
  if (owns && request) {
    const label = pick === COST_SAVE ? way.extras.label : text("dialog.roll");
    buttons.push({ label, icon: "dice-d20", look: "main", actor: uuid, roll: request });
  }
  if (owns && uuid !== scene.lead && seats.some((seat) => seat.actor === uuid))
    buttons.push(sceneButton(sceneCheck, "scene-leave", "leave", { icon: "xmark", look: "tool", args: { who: uuid } }));
  const fields = [field("pick", "choice", { choices: picks, value: pick })];
  const chosen = picks.length > 1 && owns;
  return {
    id: "seat",
    label: actor?.name ?? name,
    tags,
    notes: actor && request && told ? [oddsOf(sceneCheck, actor, request, way.dc)] : [],
    edit: chosen ? { command: "scene-pick", actor: uuid, args: { scene: scene.id }, fields } : undefined,
    buttons,
  };
}

function joinButtons(sceneCheck: ActiveSceneCheck, view: View): Button[] {
  const able = creaturesAround(view).filter((actor) => view.game.sender.owns(actor.uuid) && mayJoin(sceneCheck, actor));
  const [first, second] = able;
  const asks = second ? { form: [creatureField("who", able)] } : { args: { who: first?.uuid } };
  return first ? [sceneButton(sceneCheck, "scene-join", "join", { icon: "handshake-angle", ...asks })] : [];
}

function runningButtons(sceneCheck: ActiveSceneCheck, view: View): Button[] {
  const { draft, kind, scene, rolls } = sceneCheck;
  const form = [
    field("dcShift", "number", { value: scene.dcShift, min: -50, max: 50, wide: true }),
    ...(["secret", "favored", "aside"] as const).map((name) => field(name, "switch", { value: scene[name] })),
  ];
  const agrees = !scene.agreed && draft.sender.owns(scene.target);
  return [
    ...(agrees ? [sceneButton(sceneCheck, "scene-agree", "agree", { look: "main" })] : []),
    ...joinButtons(sceneCheck, view),
    ...(scene.agreed ? (kind.buttons?.(sceneCheck) ?? []) : []),
    ...(rolls.some(({ result }) => result === "open")
      ? [sceneButton(sceneCheck, "scene-strike", "strike", { dm: true })]
      : []),
    ...(mayClose(sceneCheck) && scene.lead
      ? [sceneButton(sceneCheck, "scene-close", "giveUp", { question: text("scene.sure") })]
      : []),
    sceneButton(sceneCheck, "scene-interrupt", scene.lead ? "interrupt" : "end", { dm: true }),
    sceneButton(sceneCheck, "scene-adjust", "adjust", { dm: true, icon: "sliders", look: "tool", form }),
  ];
}

export function tracker(sceneCheck: ActiveSceneCheck, view: View): Panel {
  const { draft, kind, scene, seats } = sceneCheck;
  const { dc, meter, notes } = kind.standing(sceneCheck);
  const outcome = outcomeOf(sceneCheck);
  const panel = { id: `scene ${scene.id}`, label: titleOf(sceneCheck), meter };
  if (outcome) {
    const buttons = mayClose(sceneCheck) ? [sceneButton(sceneCheck, "scene-close", "close")] : [];
    return { ...panel, tags: [{ label: text(`card.${outcome}`), look: outcome }], notes, buttons };
  }
  const halted = halts(sceneCheck);
  const payer = owedSave(sceneCheck)?.payer;
  const paying = payer && !seats.some(({ actor }) => actor === payer.uuid) ? [{ ...payer, actor: payer.uuid }] : [];
  const showsDC = draft.sender.dm || (scene.agreed && !isSecret(sceneCheck, ""));
  return {
    ...panel,
    tags: [
      ...(showsDC && (sceneCheck.target ?? !scene.target) ? [{ label: text("card.dc", { dc }) }] : []),
      ...(isSecret(sceneCheck, "") ? [{ label: text("scene.field.secret") }] : []),
    ],
    notes,
    lines: [
      ...halted.map((label) => ({ id: "halt", label })),
      ...[...seats, ...paying].map((seat) => seatLine(sceneCheck, seat, halted.length > 0)),
    ],
    buttons: runningButtons(sceneCheck, view),
  };
}
