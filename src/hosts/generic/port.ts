import type { HostActor } from "../../foundry/documents";
import type { Answer } from "../../rules/progression/draft";

export interface TableActions {
  /** On the client that rested the actor. */
  memberRested(actor: HostActor): Promise<void>;
  bankPlayersRest(): Promise<void>;
  save(actor: HostActor, answers: readonly Answer[]): Promise<void>;
  applyDueChanges(actor: HostActor): Promise<void>;
}

/** How this host's hooks reach actions without importing them. The API fills it in. */
export const tableActions = {} as { load(): Promise<TableActions> };
