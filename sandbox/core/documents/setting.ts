import type { DocumentName } from "../config";
import { game } from "../game";
import { type Data, deepFreeze } from "../objects";
import { announceSetting } from "../settings";
import { Document, type WriteOptions } from "./document";
import type { User } from "./user";

/** The stored value of a world or user setting. Its source holds JSON text, so that a write replaces it whole. */
export class Setting extends Document {
  static override documentName: DocumentName = "Setting";

  declare key: string;
  declare user: string | null;
  declare value: unknown;

  override _initialize(): void {
    super._initialize();
    this.value = deepFreeze(JSON.parse(String(this._source.value)));
  }

  override canUserModify(user: User): boolean {
    return user.isGM || this.user === user.id;
  }

  override _onCreate(data: Data, options: WriteOptions, userId: string): void {
    this._onUpdate(data, options, userId);
  }

  override _onUpdate(_changes: Data, options: WriteOptions, userId: string): void {
    if (this.user === null || this.user === game.userId) announceSetting(this.key, this.value, options, userId);
  }
}
