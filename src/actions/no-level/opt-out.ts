import * as v from "valibot";
import { flagPath, isOptedOut, type HostDocument } from "../../foundry/documents";
import { requireGm } from "../../foundry/world";
import { STAT_BLOCKS } from "../../hosts/pf2e/no-level/reduction";
import { refreshInside } from "../../hosts/pf2e/no-level/redraw";
import { inForce } from "../../hosts/running";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse } from "../../rules/text";

export interface Exemptable extends HostDocument {
  readonly documentName: string;
  readonly type: string;
  readonly isToken?: boolean;
  readonly pack?: string | null;
}

interface BulkWriter {
  updateDocuments(updates: object[]): Promise<unknown>;
}

function isExemptable(target: unknown): target is Exemptable {
  const { documentName, type = "", pack } = (target ?? {}) as Partial<Exemptable>;
  return (
    !pack && (documentName === "Folder" ? type === "Actor" : documentName === "Actor" && STAT_BLOCKS.includes(type))
  );
}

/** Tells NPCs, hazards, vehicles, or whole folders of them, to keep their printed numbers, or to stop keeping them. */
export async function keepPrintedNumbers(targets: unknown, keep: unknown = true): Promise<void> {
  requireGm();
  const isKept = parseOrRefuse(v.boolean(), keep, "keep");
  const given: unknown[] = [targets].flat();
  if (!given.every(isExemptable)) refuse("noLevel.refusal.notExemptable");

  const changing = [...new Set(given)].filter((target) => isOptedOut(target, "noLevel") !== isKept);
  const change = { [flagPath("optOut.noLevel")]: isKept };
  for (const name of ["Actor", "Folder"] as const) {
    const updates = changing
      .filter(({ documentName, isToken }) => documentName === name && !isToken)
      .map(({ id }) => ({ _id: id, ...change }));
    if (updates.length > 0) await (CONFIG[name].documentClass as unknown as BulkWriter).updateDocuments(updates);
  }
  // A token's actor shares its base actor's id, so it cannot be named in a bulk write.
  for (const target of changing) if (target.isToken) await target.update(change);

  const folders = changing.filter(({ documentName }) => documentName === "Folder");
  if (folders.length > 0 && inForce("noLevel")) await refreshInside(folders);
}
