import type { HostActor } from "../../../foundry/documents";
import { t } from "../../../foundry/i18n";
import { ledgerOfActor } from "../../../foundry/ledger";
import { STARTING_GP } from "../../../rules/pf2e/level-zero/treasure";
import type { Entry } from "../../../rules/progression/ledger";
import { refuse } from "../../../rules/text";
import type { Keeper, Possession } from "../../possession";
import type { LevelZeroActor } from "./training";

const PURSE = "purse";
const purseName = (): string => t("levelZero.purse", { gp: STARTING_GP });

/** The oldest answer that was not undone. One that was replaced still holds the purse, which may be spent by then. */
function earningEntry(actor: HostActor): Entry | undefined {
  const { entries, undone } = ledgerOfActor(actor);
  return entries.find(({ variant, kind, save }) => variant === "levelZero" && kind === "answer" && !undone.has(save));
}

/** The starting money, once there is an answer. Its mark is written first, so a disconnect cannot double it. */
export function purse(owner: HostActor): Possession[] {
  const entry = earningEntry(owner);
  if (!entry) return [];
  const prepare: Possession["prepare"] = (actor: LevelZeroActor) => async (mark) => {
    if (await actor.update(mark(entry.save))) await actor.inventory.addCoins({ gp: STARTING_GP });
  };
  return [{ key: PURSE, keeper: PURSE, entry, single: true, name: purseName(), prepare }];
}

/** Refuses an undo that would take back money that is no longer there. */
export function requirePurse(actor: LevelZeroActor, undoing: readonly Entry[]): void {
  const holdsPurse = undoing.some(({ save }) => save === earningEntry(actor)?.save);
  if (holdsPurse && actor.inventory.coins.goldValue < STARTING_GP) refuse("possession.spent", { name: purseName() });
}

/** A keeper is asked about a replaced answer too, but only an undo takes the purse back. */
export const keepers: Record<string, Keeper> = {
  [PURSE]: {
    obstacle: () => undefined,
    async takeBack(actor: LevelZeroActor, save, mark) {
      if (!ledgerOfActor(actor).undone.has(String(save))) return;
      await actor.inventory.removeCoins({ gp: STARTING_GP }, { byValue: true });
      await actor.update(mark);
    },
  },
};
