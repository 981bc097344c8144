import { NeedDice, plus, type Dice, type DiceNeed } from "../../core/dice/dice.ts";
import { dmIds } from "./post.ts";
import { findActor } from "../world/state.ts";
import { tokenOf } from "../world/tokens.ts";
import type { Card } from "../../core/cards/card.ts";
import { judge } from "../../core/cards/judge.ts";
import type { Rules } from "../../core/extension/rule.ts";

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

  async roll(needs: readonly DiceNeed[]): Promise<void> {
    const dice = { ...this.dice };
    for (const { key, count, faces, suffix } of needs) {
      const roll = new Roll(`${count}d${faces}${suffix}`);
      const secret = isSecret(key);
      await roll.evaluate({ allowInteractive: !this.#blind && (game.user.isGM || !secret) });
      if (secret) showToDMsOnly(roll);
      this.rolls.push(roll);
      dice[key] = [...(dice[key] ?? []), ...roll.dice.flatMap((die) => die.results.map(({ result }) => result))];
    }
    this.dice = dice;
  }

  /** Runs a pure function, rolling each die as it asks for it. */
  async feed<Result>(work: (dice: Dice) => Result): Promise<Result> {
    for (;;) {
      try {
        return work(this.dice);
      } catch (error) {
        if (!(error instanceof NeedDice)) throw error;
        await this.roll(error.needs);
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

/**
 * A card's rolls, the first of which has the total that the card shows. Foundry's roll is of the d20 alone, and the
 * rest of the total is core's work: bonus dice, a floor, a pushed 1.
 */
export function withShownTotal(rolls: string[], card: Card, rules: Rules): string[] {
  const total = card.test && judge(card, rules).test?.total;
  const first = total === undefined || !rolls[0] ? undefined : (Roll.fromJSON(rolls[0]) as Roll);
  const [die] = first?.dice ?? [];
  if (total === undefined || !die || first?.total === total) return rolls;
  const [, ...rest] = new Roll(`0${plus(total - (die.total ?? 0))}`).evaluateSync().terms;
  return rolls.with(0, JSON.stringify(Roll.fromTerms([die, ...rest])));
}

/** Rolls the dice that `work` asks for, where no chat message will hold them. */
export async function rollWithoutCard<Result>(work: (dice: Dice) => Result): Promise<Result> {
  const cup = new DiceCup();
  const result = await cup.feed(work);
  cup.show();
  return result;
}
