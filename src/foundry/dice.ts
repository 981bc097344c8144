import { addDice, NeedDice, type Dice, type DiceNeed } from "../core/dice.ts";

/** The dice rolled for one action so far: their faces for core, and Foundry's rolls for the message. */
export class DiceCup {
  dice: Dice = {};
  readonly rolls: Roll[] = [];
  readonly #allowInteractive: boolean;

  /** A user may enter physical dice by hand, but not for a roll that they must not see. */
  constructor(blind = false) {
    this.#allowInteractive = !blind;
  }

  async roll({ key, count, faces, suffix }: DiceNeed): Promise<void> {
    const roll = new Roll(`${count}d${faces}${suffix}`);
    await roll.evaluate({ allowInteractive: this.#allowInteractive });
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
}
