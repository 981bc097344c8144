import {
  identifierOf,
  Refusal,
  registerRule,
  text,
  trainedTools,
  type ActorState,
  type RollRequest,
  type Rule,
} from "../../core/index.ts";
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

  on: {
    constants({ requestOptions }) {
      requestOptions.push("difficult");
    },
    request(event) {
      const actors = event.actors.filter((actor) => isBarred(actor, event.request));
      if (!actors.length) return;
      const label = text("gate.barred", { name: actors.map(({ name }) => name).join(", ") });
      event.heldBack = { actors, label, release: text("gate.waive"), choice: "waived" };
    },
    card({ roll: { actor, request } }) {
      if (isBarred(actor, request)) throw new Refusal("tooDifficult", { name: actor.name });
    },
  },
};

registerRule(proficiencyGate, { topic: "exploration", books: ["tribute"], position: 67 });
