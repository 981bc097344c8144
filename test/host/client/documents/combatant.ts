import type { Data } from "../../shared/data.ts";
import { Roll } from "../dice/roll.ts";
import { manifest } from "../page.ts";
import { CONFIG, game } from "../state.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { common, flag, id, image, optionalNumber, text, typed } from "./fields.ts";
import type { TokenDocument } from "./token.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema() {
    const links = { actorId: id(), tokenId: id(), sceneId: id() };
    const state = { initiative: optionalNumber(), hidden: flag(), defeated: flag() };
    return { ...common(), ...typed("Combatant"), ...links, ...state, name: text(), img: image() };
  }

  get combat(): Document | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isNPC(): boolean {
    return !this.actor?.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  _getInitiativeFormula(): string {
    return CONFIG.Combat.initiative.formula ?? manifest.initiative ?? "";
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData() as Data | undefined);
  }
}
