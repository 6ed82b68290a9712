import type { HostActor } from "../../foundry/documents";
import type { Feature } from "../../foundry/feature";
import { showBadge } from "../badge";

export async function markSheet(feature: Feature, actor: HostActor, sheet: HTMLElement): Promise<void> {
  const header = feature.anchor(sheet, ".char-header .char-level")?.parentElement;
  if (header) await showBadge(actor, header);
}
