import { isRecord } from "../rules/json";
import { MODULE_ID } from "./module";

/** A document update. Dotted keys are paths. */
export type Update = Record<string, unknown>;

/** The members of Foundry's documents that the module touches. Structural, so that a system's own types fit them. */
export interface HostDocument {
  readonly id: string | null;
  readonly uuid: string;
  readonly name: string;
  readonly isOwner: boolean;
  readonly _source: { readonly flags?: object };
  update(changes: Update, options?: object): Promise<unknown>;
}

export interface HostItem extends HostDocument {
  readonly type: string;
}

export interface HostActor extends HostDocument {
  readonly type: string;
  readonly img: string | null;
  readonly hasPlayerOwner: boolean;
  readonly items: { get(id: string): HostItem | undefined };
  readonly apps: object;
  reset(): void;
  render(): void;
  clone(changes?: Update, context?: { keepId?: boolean }): unknown;
  createEmbeddedDocuments(name: "Item", data: object[], options?: object): Promise<unknown>;
  deleteEmbeddedDocuments(name: "Item", ids: string[]): Promise<unknown>;
}

/** One of our flags as it is stored. It may hold anything: a player can edit it. */
export function storedFlag(document: Pick<HostDocument, "_source">, name: string): unknown {
  const ours = (document._source.flags as Record<string, unknown> | undefined)?.[MODULE_ID];
  return isRecord(ours) ? ours[name] : undefined;
}

export function flagPath(name: string): string {
  return `flags.${MODULE_ID}.${name}`;
}

/** Whether an actor or a folder is exempt from a variant. Set it with `{ [flagPath("optOut.<variant>")]: true }`. */
export function isOptedOut(document: Pick<HostDocument, "_source">, variant: string): boolean {
  const optOut = storedFlag(document, "optOut");
  return isRecord(optOut) && optOut[variant] === true;
}

export function worldActors(): HostActor[] {
  return game.actors.contents as unknown as HostActor[];
}
