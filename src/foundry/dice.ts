import { addDice, NeedDice, type Dice, type DiceNeed } from "../core/dice.ts";
import { dmIds } from "./chat/post.ts";
import { findActor } from "./state.ts";
import { tokenOf } from "./tokens.ts";

interface DiceSoNice {
  showForRoll(roll: Roll, user: User.Implementation, synchronize: boolean, users: string[], blind: boolean): unknown;
}

/** Dice So Nice finds a message's rolls by itself. This shows it others, for the DMs and perhaps this user. */
export function showDice(roll: Roll, { toRoller }: { toRoller: boolean }): void {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  const users = [...new Set([...dmIds(), ...(toRoller ? [game.user.id] : [])])];
  dice3d?.showForRoll(roll, game.user, true, users, !users.includes(game.user.id));
}

/** Dice whose key begins with "secret", and those that a hidden token rolls on another's card, are the DM's alone. */
function isSecret(key: string): boolean {
  return key.split("/").some((part) => {
    const whose = findActor(part.split(":")[1] ?? "");
    return part.startsWith("secret") || (whose && tokenOf(whose)?.hidden);
  });
}

/** Dice So Nice leaves out a result that is marked as hidden, whoever may read its message. */
function showToDMsOnly(roll: Roll): void {
  showDice(Roll.fromJSON(JSON.stringify(roll)) as Roll, { toRoller: false });
  for (const result of roll.dice.flatMap((die) => die.results)) Object.assign(result, { hidden: true });
}

/** The dice rolled for one action so far: their faces for core, and Foundry's rolls for the message. */
export class DiceCup {
  dice: Dice = {};
  readonly rolls: Roll[] = [];
  readonly #blind: boolean;

  /** A user may enter physical dice by hand, but not for a roll that they must not see. */
  constructor(blind = false) {
    this.#blind = blind;
  }

  async roll({ key, count, faces, suffix }: DiceNeed): Promise<void> {
    const roll = new Roll(`${count}d${faces}${suffix}`);
    const secret = isSecret(key);
    await roll.evaluate({ allowInteractive: !this.#blind && (game.user.isGM || !secret) });
    if (secret) showToDMsOnly(roll);
    this.rolls.push(roll);
    this.dice = addDice(
      this.dice,
      key,
      roll.dice.flatMap((die) => die.results.map(({ result }) => result)),
    );
  }

  /** Runs a pure function, rolling each die as it asks for it. */
  async feed<Result>(work: (dice: Dice) => Result): Promise<Result> {
    for (;;) {
      try {
        return work(this.dice);
      } catch (error) {
        if (!(error instanceof NeedDice)) throw error;
        await this.roll(error.need);
      }
    }
  }

  get serialized(): string[] {
    return this.rolls.map((roll) => JSON.stringify(roll));
  }

  /** For rolls that no message will hold. */
  show(): void {
    for (const roll of this.rolls) showDice(roll, { toRoller: !this.#blind });
  }
}

/** Feeds a function that posts nothing. */
export async function rollWithoutCard<Result>(work: (dice: Dice) => Result): Promise<Result> {
  const cup = new DiceCup();
  const result = await cup.feed(work);
  cup.show();
  return result;
}
