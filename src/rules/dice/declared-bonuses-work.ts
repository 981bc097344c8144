import * as v from "valibot";
import { taking } from "../../core/rule-commands.ts";
import { Refusal, text } from "../../core/text.ts";
import { declarable } from "./declared-bonuses.ts";

export const spend = taking({ used: v.array(v.string()) }, (draft, roller: string, { used }) => {
  const { house } = draft.actor(roller).system;
  house.declared = house.declared.filter((id) => !used.includes(id));
});

export const declare = taking({ bonus: v.string() }, (draft, uuid: string | undefined, { bonus }) => {
  const actor = draft.actor(uuid);
  const found = declarable(actor).find(({ id, label }) => id === bonus || label === bonus);
  if (!found) throw new Refusal("noSuchBonus", { name: actor.name, bonus });
  const { house } = actor.system;
  house.declared = [...new Set([...house.declared, found.id])];
  draft.announce(text("declare.title")).only = [actor.uuid];
  draft.say(text("declare.told", { name: actor.name, bonus: found.label }));
});
