import type { Collection } from "../collection";
import type { DocumentName } from "../config";
import { canvas, game } from "../game";
import type { Data } from "../objects";
import type { Source } from "./data-model";
import { Document } from "./document";
import type { TokenDocument } from "./scene";

export interface TypedSource extends Source {
  type: string;
  system: object;
}

const COMMON = {
  name: "",
  img: "",
  system: {},
  effects: [],
  folder: null,
  sort: 0,
  ownership: { default: 0 },
  _stats: {},
};

export class Item extends Document {
  static override documentName: DocumentName = "Item";
  static override defaults = COMMON;

  declare _source: TypedSource;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare system: object;

  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): Data {
    return { ...this.system };
  }
}

export class Actor extends Document {
  static override documentName: DocumentName = "Actor";
  static override embedded = { Item: "items" };
  static override defaults = { ...COMMON, prototypeToken: {} };

  declare _source: TypedSource;
  declare type: string;
  declare img: string;
  declare system: object;
  declare items: Collection<Item>;

  /** The unlinked token that this synthetic actor belongs to. */
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  /** Only the types that the actor has. A system that knows all of its types overrides this. */
  get itemTypes(): Record<string, Item[] | undefined> {
    const types: Record<string, Item[]> = {};
    for (const item of this.items) (types[item.type] ??= []).push(item);
    return types;
  }

  getRollData(): Data {
    return { ...this.system };
  }

  getDependentTokens(): TokenDocument[] {
    if (this.token) return [this.token];
    return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => token.actorId === this.id));
  }

  getActiveTokens(linked = false, asDocuments = false): (TokenDocument | TokenDocument["object"])[] {
    const tokens = this.getDependentTokens().filter(
      (token) => token.parent === canvas.scene && (!linked || token.actorLink),
    );
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  override _onWritten(): void {
    if (this.token) this.token._storeDelta();
    else for (const token of this.getDependentTokens()) token._refreshActor();
  }
}
