import { factsOfEffect } from "../world/effects.ts";

export class GritEffect extends ActiveEffect {
  /** v13 puts an icon on the token only for a temporary effect, and ours have no duration of Foundry's. v14 has `showIcon`. */
  override get isTemporary(): boolean {
    return super.isTemporary || (game.release.generation < 14 && factsOfEffect(this) !== undefined);
  }
}
