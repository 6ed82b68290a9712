import type { Collection } from "../collection";
import { CONFIG, CONST, type DocumentName } from "../config";
import { canvas, game } from "../game";
import { Hooks } from "../hooks";
import { type Data, deepClone, diffObject, mergeObject, objectsEqual } from "../objects";
import type { Actor, TypedSource } from "./actor";
import type { Source } from "./data-model";
import { Document } from "./document";
import type { User } from "./user";

/** How an unlinked token's actor differs from its base actor. Items are stored whole. */
interface Delta {
  items?: (Data & { _id: string | null; _tombstone?: boolean })[];
}

/** A token on the canvas, which here can only be selected. */
class Token {
  controlled = false;

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) canvas.tokens.releaseAll();
    this.controlled = this.document.isOwner;
    if (this.controlled) Hooks.callAll("controlToken", this, true);
    return this.controlled;
  }

  release(): void {
    this.controlled = false;
    Hooks.callAll("controlToken", this, false);
  }
}

export class TokenDocument extends Document {
  static override documentName: DocumentName = "Token";
  static override defaults = {
    name: "",
    actorId: null,
    actorLink: false,
    delta: {},
    x: 0,
    y: 0,
    hidden: false,
    disposition: -1,
  };

  declare actorId: string | null;
  declare actorLink: boolean;
  declare _synthetic?: Actor;
  declare _object?: Token;

  get object(): Token {
    return (this._object ??= new Token(this));
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  /** An unlinked token's actor is built on first use. It shares the base actor's id, but not its uuid. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    this._synthetic ??= new CONFIG.Actor.documentClass(this._mergeDelta(base), { parent: this, adopt: true }) as Actor;
    return this._synthetic;
  }

  override getUserLevel(user: User): number {
    return this.baseActor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override getEmbeddedDocument(name: string, id: string): Document | undefined {
    return name === "Actor" && id === this.actorId ? (this.actor ?? undefined) : undefined;
  }

  override _onUpdate(changes: Data): void {
    if ("delta" in changes) this._refreshActor();
  }

  _mergeDelta(base: Actor): TypedSource {
    const { items = [], ...changes } = deepClone((this._source.delta ?? {}) as Delta);
    const source = mergeObject(base.toObject(), changes);
    const merged = new Map<unknown, Data>([...(source.items as Source[]), ...items].map((item) => [item._id, item]));
    return { ...source, _id: base.id, items: [...merged.values()].filter((item) => !item._tombstone) };
  }

  _refreshActor(): void {
    if (!this._synthetic || !this.baseActor) return;
    this._synthetic._source = this._mergeDelta(this.baseActor);
    this._synthetic.reset();
    this._synthetic.render();
  }

  _storeDelta(): void {
    const [own, base] = [this._synthetic, this.baseActor];
    if (!own || !base) return;
    const changed = own.items.filter((item) => !objectsEqual(item._source, base.items.get(item.id)?._source));
    const removed = base.items.filter((item) => !own.items.has(item.id));
    this._source.delta = {
      ...deepClone(diffObject(base._source, { ...own._source, items: base._source.items })),
      items: [...changed.map((item) => item.toObject()), ...removed.map(({ id }) => ({ _id: id, _tombstone: true }))],
    };
    this._initialize();
  }
}

export class Scene extends Document {
  static override documentName: DocumentName = "Scene";
  static override embedded = { Token: "tokens" };
  static override defaults = { name: "", active: false, folder: null, ownership: { default: 0 } };

  declare active: boolean;
  declare tokens: Collection<TokenDocument>;

  async view(): Promise<this> {
    canvas.tokens.releaseAll();
    canvas.viewedId = this.id;
    Hooks.callAll("canvasReady", canvas);
    return this;
  }
}
