import * as v from "valibot";
import { parseInput, Refusal, text, type Args, type Draft } from "../../core/index.ts";
import { absences, checkOwner, obstacles, outcomeOf, refuseFor, seat, storeScene, titleOf } from "./active-check.ts";
import type { ActiveSceneCheck } from "./kind.ts";
import { kindsOf, sceneCheckOf, sceneChecksOf } from "./lookup.ts";
import { HOUSE } from "./scene-checks-state.ts";

const Name = v.optional(v.string());

/** Names all that is missing at once. No kind can lack more than three things. */
function checkReady(sceneCheck: ActiveSceneCheck): void {
  const [first = "", second, third = ""] = obstacles(sceneCheck).map(({ key }) => `GRIT.${key}`);
  if (second) throw new Refusal("scene.lacks", { first, second, third });
  refuseFor(obstacles(sceneCheck));
}

const Start = v.object({ kind: v.string(), lead: Name, target: Name, secret: v.optional(v.boolean()) });

export function start(draft: Draft, actor: string | undefined, args: Args): void {
  const { sender } = draft;
  const given = parseInput(Start, args);
  const kinds = kindsOf(draft);
  const kind = kinds.find(({ id, name }) => id === given.kind || name === given.kind);
  if (!kind) throw new Refusal("scene.kind", { kind: given.kind, known: kinds.map(({ id }) => id).join(", ") });
  if ((kind.dm || given.secret) && !sender.dm) throw new Refusal("dmOnly");
  const [lead, target] = (["lead", "target"] as const).map((role) => {
    const uuid = role === "lead" ? (given.lead ?? actor) : given.target;
    if (kind.roles.includes(role) && !uuid) throw new Refusal(`scene.no.${role}`);
    return kind.roles.includes(role) ? draft.actor(uuid) : undefined;
  });
  const agreed = !target || sender.owns(target.uuid);
  if (lead && !agreed) checkOwner(draft, lead);
  const isTwin = (other: ActiveSceneCheck) => other.kind.id === kind.id && other.target === target && !outcomeOf(other);
  const targetName = target?.name;
  if (targetName && sceneChecksOf(draft).some(isTwin)) throw new Refusal("scene.running", { name: targetName });

  const scene = v.parse(HOUSE.world.sceneChecks.wrapped.item, {
    id: draft.newId(),
    kind: kind.id,
    name: kind.name,
    lead: lead?.uuid,
    target: target?.uuid,
    targetName,
    secret: given.secret,
    agreed,
  });
  const sceneCheck = sceneCheckOf(draft, kind, scene);
  refuseFor(absences(sceneCheck));
  kind.plan?.(sceneCheck, args);
  checkReady(sceneCheck);
  storeScene(draft, scene);
  if (lead) seat(sceneCheck, lead);
  draft.announce(titleOf(sceneCheck));
  draft.say(lead ? text("scene.begins", { name: lead.name }) : text("scene.beginsForAll"));
  if (agreed) kind.begin?.(sceneCheck);
}
