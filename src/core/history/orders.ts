import { idFrom } from "../base/ids.ts";
import { sum } from "../base/numbers.ts";
import { Refusal, text, type Text } from "../base/text.ts";
import { isOwed } from "../cards/owed.ts";
import type { Command } from "../commands/command-schema.ts";
import { subjects } from "../commands/commands.ts";
import type { AskedRoll, User } from "../commands/draft.ts";
import { documentOf, WORLD } from "../model/changes.ts";
import type { History } from "./history.ts";
import type { Step } from "./step.ts";

function titleOf(command: Command): Text {
  if (command.type === "damage")
    return text("history.damage", { amount: sum(command.parts.map((part) => part.amount)) });
  return text(`history.${command.type}`, "amount" in command ? { amount: command.amount } : undefined);
}

/** Whether a command with this id has been done, whatever has become of it since. A sender picks an order's id. */
export function isDone(history: History, id: string, command: Command): boolean {
  const { sender } = history.setting;
  const [earlier] = [...subjects(command).map(documentOf), WORLD].flatMap((one) => history.entry(one, id) ?? []);
  if (earlier && earlier.by !== (sender.dm ? undefined : sender.id)) throw new Refusal("notYourOrder");
  return earlier !== undefined;
}

/** Each creature's effects run out in a step of their own, as it may be in a fight of its own. */
export function doCommand(history: History, id: string, command: Command): void {
  const commands: [string, Command][] =
    command.type === "expire"
      ? command.bearers.map((uuid) => [idFrom(`${id} ${uuid}`), { ...command, bearers: [uuid] }])
      : [[id, command]];
  history.edit({
    put: commands.map(([step, one]) => ({
      id: step,
      title: titleOf(one),
      content: { kind: "command", command: one },
    })),
  });
}

/**
 * A player takes back only commands of their own. Those that rolled dice, or that the table was told of, are left to
 * the DM, but for handing something over.
 */
export function mayUndo({ by, dice, secret, card, content }: Step, user: Pick<User, "id" | "dm">): boolean {
  if (content.kind !== "command") return false;
  return user.dm || (by === user.id && !dice && !secret && (!card || content.command.type === "give"));
}

/** The rolls that the order calls for: those of its own steps, and those that a correction has added to later ones. */
export function asksOf(history: History): AskedRoll[] {
  const asks = [...history.outcomes.values()].flatMap(({ run, brought, earlier }) =>
    run.draft.asks.filter(({ id }) => brought || !earlier?.draft.asks.some((old) => old.id === id)),
  );
  const { reader } = history.view();
  return asks.filter(({ id, actor: uuid, roll }) => {
    const actor = reader.actor(uuid);
    return actor && (roll.consequence || isOwed(actor, id));
  });
}
