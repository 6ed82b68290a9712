import type { Collection } from "../collection";
import type { DocumentName } from "../config";
import { game } from "../game";
import type { Actor } from "./actor";
import { Document } from "./document";
import type { TokenDocument } from "./scene";

export class Combatant extends Document {
  static override documentName: DocumentName = "Combatant";
  static override defaults = {
    actorId: null,
    tokenId: null,
    sceneId: null,
    initiative: null,
    hidden: false,
    defeated: false,
  };

  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare defeated: boolean;

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated;
  }

  override prepareDerivedData(): void {
    this.name = this._source.name || (this.token?.name ?? this.actor?.name ?? "");
  }
}

export class Combat extends Document {
  static override documentName: DocumentName = "Combat";
  static override embedded = { Combatant: "combatants" };
  static override defaults = { active: false, round: 0, turn: null, scene: null };

  declare active: boolean;
  declare round: number;
  declare combatants: Collection<Combatant>;

  get started(): boolean {
    return this.round > 0 && this.combatants.size > 0;
  }

  get turns(): Combatant[] {
    return this.combatants.contents.sort((a, b) => (b.initiative ?? -99) - (a.initiative ?? -99));
  }

  async startCombat(): Promise<this> {
    await this.update({ round: 1, turn: 0 });
    return this;
  }
}
