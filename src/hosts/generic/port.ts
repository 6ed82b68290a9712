import type { HostActor } from "../../foundry/documents";

export interface TableActions {
  /** On the client that rested the actor. */
  memberRested(actor: HostActor): Promise<void>;
  bankRestOf(actor: HostActor): Promise<void>;
  applyDueChanges(actor: HostActor): Promise<void>;
}

/** How this host's hooks reach actions without importing them. The API fills it in. */
export const tableActions = {} as { load(): Promise<TableActions> };
