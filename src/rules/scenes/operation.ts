import {
  addEffect,
  endEffect,
  Refusal,
  SECONDS,
  text,
  toolTraining,
  type ActorState,
  type DamageType,
  type Label,
  type Skill,
} from "../../core/index.ts";
import { checkOwner, outcomeOf, titleOf, withActors } from "./active-check.ts";
import { bestFirst, isTrained, rollOf } from "./any-roll.ts";
import { onScene } from "./commands.ts";
import type { Cost } from "./costs.ts";
import { gathering, type Gathering } from "./gathering.ts";
import type { ActiveSceneCheck, Kind } from "./kind.ts";
import type { OperationOptions } from "./limits.ts";
import { toolOf } from "./tools.ts";
import { sceneButton } from "./tracker.ts";

interface SurgeryTerms extends Pick<Gathering, "twenty" | "complete"> {
  skills: Skill[];
  types: DamageType[];
  about(sceneCheck: ActiveSceneCheck): Label[];
  lacks(sceneCheck: ActiveSceneCheck): string[];
}

const TOOLS = "surgery-tools";
const toolsOf = (actor: ActorState | undefined) => actor && toolOf(actor, TOOLS);
const knowsTools = (actor: ActorState) => toolTraining(actor, TOOLS) >= 1;

/** What surgery and grafting share: the tools, the advantage, the wounds and the anesthetic. */
export function operation(options: OperationOptions, terms: SurgeryTerms) {
  const { skills, types } = terms;
  const [slip, gash] = [options.dice, options.mishapDice].map((count) => `${count}d4+${count}`) as [string, string];
  const cost = (mishap: boolean): Cost => ({
    payer: "target",
    harm: "damage",
    amount: mishap ? gash : slip,
    types,
    save: { ability: "con", dc: mishap ? options.mishapDC : options.saveDC, half: mishap },
  });
  const risk = { ...options, slip, gash, harm: `GRIT.scene.wounds.${types.length}` };
  return {
    seconds: options.minutes * SECONDS.minute,
    suits: (actor) => toolsOf(actor) !== undefined,
    lacks: (sceneCheck) => [...(toolsOf(sceneCheck.lead) ? [] : ["surgeryTools"]), ...terms.lacks(sceneCheck)],
    mayHelp: (actor) => knowsTools(actor) || isTrained(actor, skills),
    cost,
    buttons(sceneCheck) {
      const { draft, scene, target } = sceneCheck;
      if (!target || scene.lead === scene.target || !draft.sender.owns(scene.lead)) return [];
      return [sceneButton(sceneCheck, "anesthesia", target.effects[scene.id] ? "wake" : "anesthetize")];
    },
    ...gathering({
      ...terms,
      dc: () => options.dc,
      needed: options.successes,
      notes: (sceneCheck) => [...terms.about(sceneCheck), text("scene.risk.operation", risk)],
      picks: (_sceneCheck, lead) => bestFirst(lead, skills, toolsOf(lead)?.id),
      roll(_sceneCheck, lead, pick) {
        const { request, extras } = rollOf(lead, pick, toolsOf(lead)?.id);
        const advantage = knowsTools(lead) && isTrained(lead, skills) ? ["toolsAndSkill"] : [];
        return { request, extras: { ...extras, advantage } };
      },
    }),
  } satisfies Partial<Kind>;
}

/** Puts the patient under, or wakes them. It is only the unconscious condition, and no drop to 0 hit points. */
export const anesthesia = onScene({}, (sceneCheck) => {
  const { draft, kind, scene, lead, target } = withActors(sceneCheck);
  checkOwner(draft, lead);
  const operating = ["surgery", "grafting"].includes(kind.id) && scene.agreed && !outcomeOf(sceneCheck);
  if (!operating || lead === target) throw new Refusal("scene.noAnesthesia");
  const effect = { name: "GRIT.scene.anesthesia", img: "", maker: lead.uuid, conditions: ["unconscious"], bonuses: [] };
  draft.announce(titleOf(sceneCheck));
  draft.say(
    ...(target.effects[scene.id]
      ? endEffect(draft, target, scene.id)
      : addEffect(draft, target, scene.id, { ...effect, ends: { rest: "short" } })),
  );
});
