import { request } from "../connection.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { Hooks } from "../hooks.ts";
import { announce, game, host } from "../state.ts";

export const controlledTokens = new Set<Token>();

export function setTargets(user: User, ids: string[]): void {
  for (const token of host.board?.placeables ?? []) {
    const targeted = ids.includes(token.id);
    if (targeted === user.targets.has(token)) continue;
    user.targets[targeted ? "add" : "delete"](token);
    Hooks.callAll("targetToken", user, token, targeted);
  }
  if (user.isSelf) void request({ kind: "targets", ids });
  announce("targets");
}

/** The object on the canvas that stands for a TokenDocument. */
export class Token {
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get controlled(): boolean {
    return controlledTokens.has(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlledTokens) if (other !== this) other.release();
    if (!this.isOwner || this.controlled) return this.controlled;
    controlledTokens.add(this);
    Hooks.callAll("controlToken", this, true);
    announce("control");
    return true;
  }

  release(): boolean {
    if (controlledTokens.delete(this)) Hooks.callAll("controlToken", this, false);
    announce("control");
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    setTargets(game.user, targeted ? [...others, this.id] : others);
  }
}
