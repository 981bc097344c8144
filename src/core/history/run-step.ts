import { dropLapsedRolls } from "../cards/owed.ts";
import { performPart, type Performed } from "../cards/perform.ts";
import { runCommand, subjects } from "../commands/commands.ts";
import { Draft, type DraftContext, type Reader } from "../commands/draft.ts";
import { fitHitPoints } from "../creature/hit-points.ts";
import { endExpired, followClock } from "../effects/expiry.ts";
import { withoutFailingRules } from "../extension/failures.ts";
import { documentOf, type Change } from "../model/changes.ts";
import { reverse } from "./carry.ts";
import type { Step, StepContent } from "./step.ts";

/** What came of running a step once. Nothing has been written. */
export interface Run {
  /** It holds what was said, asked and announced. */
  draft: Draft;
  changes: Change[];
  /** For a part of a card: what came of each of its operations. */
  results: Performed[];
}

/** The documents that a step's content is about, whether or not it changes them. */
export function subjectsOf(content: StepContent): string[] {
  if (content.kind === "card") return [content.subject];
  const targets = content.kind === "command" ? subjects(content.command) : content.receipt.map(({ target }) => target);
  return [...new Set(targets.map(documentOf))];
}

function runContent(draft: Draft, { content, delay = 0, card = "" }: Step): Performed[] {
  if (content.kind === "card") return performPart(draft, content, { delay, message: card });
  if (content.kind === "command") runCommand(draft, content.command);
  else reverse(draft, content.receipt);
  return [];
}

type StepContext = Pick<DraftContext, "rules" | "dice" | "sender" | "mayApply">;

function runOnce(reader: Reader, step: Step, setting: StepContext): Run {
  const about = subjectsOf(step.content);
  const actor = (uuid: string) => {
    const state = reader.actor(uuid);
    return state && { ...state, rules: setting.rules };
  };
  const draft = new Draft(
    { ...reader, actor, fight: (uuid = about[0]) => reader.fight(uuid) },
    { ...setting, now: step.now, scene: step.scene, worldWritable: !step.withoutDM, seed: step.id },
  );
  let results: Performed[] = [];
  const changes = draft.record(() => {
    for (const uuid of about) draft.find(uuid);
    // A correction can bring back an effect whose time had run out by now.
    for (const bearer of step.documents.flatMap((uuid) => draft.findActor(uuid) ?? [])) endExpired(draft, bearer);
    results = runContent(draft, step);
    followClock(draft);
    // With no DM online, another player's creature can only be read, and that player's client may be halfway through it.
    for (const creature of draft.openActors().filter(({ uuid }) => !step.withoutDM || setting.sender.owns(uuid))) {
      fitHitPoints(creature);
      dropLapsedRolls(creature);
    }
  });
  return { draft, changes, results };
}

/** Runs a step on a draft of its own, at its own time and under its own rules. */
export function runStep(reader: Reader, step: Step, context: StepContext): Run {
  return withoutFailingRules(() => runOnce(reader, step, context));
}
