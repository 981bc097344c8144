import type { Data } from "../../shared/data.ts";
import { ROLES } from "../../shared/permissions.ts";
import { ObjectField, TypedObjectField } from "../data/object-fields.ts";
import { DocumentIdField } from "../data/value-fields.ts";
import { isV14 } from "../page.ts";
import { game } from "../state.ts";
import { unimplemented } from "../strict.ts";
import type { Token } from "../ui/token.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { common, ForeignDocumentField, image, name, number, text } from "./fields.ts";

/** The least role that holds each permission in a new world. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
  [isV14 ? "REGION_CREATE" : "TEMPLATE_CREATE"]: ROLES.PLAYER,
};

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map((token) => token.id);
  }
}

export class User extends Document {
  static override documentName = "User";

  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string | null>;
  active = false;
  readonly targets = new UserTargets();

  /** Every user of the host looks at the active scene. */
  get viewedScene(): string | null {
    return this.active ? (game.scenes.active?.id ?? null) : null;
  }

  static override defineSchema() {
    return {
      ...common(),
      name: name(),
      role: number(ROLES.PLAYER),
      avatar: image(),
      color: text(),
      pronouns: text(),
      character: new ForeignDocumentField("Actor"),
      hotbar: new TypedObjectField(new DocumentIdField()),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: number | keyof typeof ROLES, { exact = false } = {}): boolean {
    const wanted = typeof role === "string" ? ROLES[role] : role;
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission: string): boolean {
    return this.role >= (PERMISSIONS[permission] ?? unimplemented(`the permission ${permission}`));
  }

  can(permission: string): boolean {
    return this.hasPermission(permission);
  }

  async assignHotbarMacro(macro: Document | null, slot: number | string, { fromSlot }: { fromSlot?: number } = {}) {
    const hotbar: Data = { ...(fromSlot ? { [fromSlot]: null } : {}), [slot]: macro?.id ?? null };
    return this.update({ hotbar });
  }
}
