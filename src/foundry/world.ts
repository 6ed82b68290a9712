import { refuse } from "../rules/text";
import type { HostActor, HostDocument } from "./documents";

export interface UnlinkedToken {
  readonly baseActor: HostActor | null;
  /** Built on first use, which costs a whole preparation: test `baseActor` first. */
  readonly actor: HostActor | null;
}

export function unlinkedTokens(scenes: Iterable<Scene> = game.scenes): UnlinkedToken[] {
  const tokens = [...scenes].flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return tokens as unknown as UnlinkedToken[];
}

/** An actor of the running system's own class that exists only in memory. It is prepared at once. */
export function temporaryActor(source: object): HostActor {
  return new (CONFIG.Actor.documentClass as unknown as new (source: object) => HostActor)(source);
}

export function isMidCombat(): boolean {
  return game.combats.some((combat) => combat.started);
}

export function requireGm(): void {
  if (!game.user.isGM) refuse("permission.gm");
}

export function requireActor(actor: unknown): asserts actor is HostActor {
  if ((actor as { documentName?: string } | null | undefined)?.documentName !== "Actor") refuse("permission.notActor");
}

export function requireOwner(document: HostDocument): void {
  if (!document.isOwner) refuse("permission.owner", { name: document.name });
}

export async function openSheet(uuid: string): Promise<void> {
  const document = (await foundry.utils.fromUuid(uuid)) as { sheet?: { render(force: true): unknown } } | null;
  if (!document?.sheet) refuse("permission.gone");
  await document.sheet.render(true);
}
