import type { RollRequest } from "../../core/cards/request.ts";
import type { ActorState } from "../../core/model/state.ts";
import type { Rule } from "../../core/extension/rule.ts";
import { Refusal, text } from "../../core/base/text.ts";
import { trainedTools } from "../../core/creature/tool-training.ts";
import { identifierOf } from "../../core/creature/values.ts";
import { trainedSkills } from "./proficiency.ts";

/** Nobody is proficient in a bare ability check, so the gate is for skills and tools. */
function isBarred(actor: ActorState, request: RollRequest): boolean {
  const { choices = [] } = request;
  if (request.kind !== "check" || !choices.includes("difficult") || choices.includes("waived")) return false;
  const { skill, tool } = request;
  const carried = actor.items.find(({ id }) => id === tool);
  const handy = trainedTools(actor).some((known) => known === (carried ? identifierOf(carried) : tool));
  return (skill ?? tool) !== undefined && !handy && !trainedSkills(actor).some((known) => known === skill);
}

/** A check that the DM marks difficult is for the proficient alone. */
export const proficiencyGate: Rule = {
  id: "proficiency-gate",
  options: {},

  askOptions: () => ["difficult"],
  holdBack(request, asked) {
    const actors = asked.filter((actor) => isBarred(actor, request));
    if (!actors.length) return undefined;
    const label = text("gate.barred", { name: actors.map(({ name }) => name).join(", ") });
    return { actors, label, release: text("gate.waive"), choice: "waived" };
  },
  finishCard(_card, { actor, request }) {
    if (isBarred(actor, request)) throw new Refusal("tooDifficult", { name: actor.name });
  },
};
