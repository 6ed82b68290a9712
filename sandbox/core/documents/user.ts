import { CONST, type DocumentName } from "../config";
import { game } from "../game";
import type { Actor } from "./actor";
import { Document } from "./document";

export class User extends Document {
  static override documentName: DocumentName = "User";
  static override defaults = { role: CONST.USER_ROLES.PLAYER, character: null };

  declare role: number;
  /** Whether the user has a tab open on this world. */
  active = false;

  get isGM(): boolean {
    return this.role >= CONST.USER_ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  get character(): Actor | null {
    return game.actors.get(String(this._source.character)) ?? null;
  }

  can(permission: string): boolean {
    const roles = game.settings.get("core", "permissions") as Record<string, number[] | undefined>;
    return this.isGM || (roles[permission]?.includes(this.role) ?? false);
  }

  override getUserLevel(user: User): number {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user === this ? "OWNER" : "NONE"];
  }
}
