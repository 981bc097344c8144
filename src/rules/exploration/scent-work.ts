import * as v from "valibot";
import type { Draft } from "../../core/draft.ts";
import { SCENTS } from "../../core/house/exploration.ts";
import { endEffects } from "../../core/lasting.ts";
import type { ActorState } from "../../core/model.ts";
import type { Panel } from "../../core/panel.ts";
import { taking, type Rolled } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { scentOf, type Options } from "./scent.ts";

function expose(draft: Draft, sneak: ActorState): void {
  const ended = endEffects(draft, sneak, ({ name }) => name === "GRIT.effect.hidden");
  draft.say(text("scent.found", { name: sneak.name }), ...ended);
}

export function scentPanel(actor: ActorState, options: Options): Panel {
  return {
    id: "scent",
    label: text("scent.score", { score: scentOf(actor, options) }),
    acts: SCENTS.map((scent) => ({
      label: text(`scent.${scent}`),
      look: scent === actor.system.house.scent ? "chosen" : undefined,
      command: "set-scent",
      args: { scent },
    })),
  };
}

export const sniff = taking({ sneak: v.string() }, (draft, _seeker: string, args, { success }: Rolled) => {
  const sneak = draft.findActor(args.sneak);
  if (!sneak) return draft.say(text("event.gone"));
  if (!success) return draft.say(text("scent.unfound"));
  if (!draft.sender.owns(sneak.uuid)) throw new Refusal("dmOnly");
  expose(draft, sneak);
});

export const setScent = taking({ scent: v.picklist(SCENTS) }, (draft, uuid: string | undefined, args) => {
  draft.actor(uuid).system.house.scent = args.scent;
  draft.title = text("rule.scent.name");
});

export function found(draft: Draft, uuid: string | undefined): void {
  draft.announce(text("rule.scent.name"));
  expose(draft, draft.actor(uuid));
}
