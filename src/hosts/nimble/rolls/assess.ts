import { config } from "../../../foundry/config";
import type { Rolled } from "../../../foundry/dice";
import { escapeHtml } from "../../../foundry/i18n";
import { checkOutcome, shiftedDc } from "../../../rules/nimble/checks";
import { keptD20 } from "./roller";

const STRINGS = "NIMBLE.ui.heroicActions.assess";
const PURPOSES = ["askQuestion", "createOpening", "anticipateDanger"];

interface AssessCard {
  readonly type: string;
  readonly rolls: readonly Rolled[];
  readonly system: {
    readonly dc: number;
    readonly optionTitle: string;
    readonly actorName: string;
    readonly targetName: string | null;
  };
  updateSource(changes: object): unknown;
}

/** The system compares the total with a DC of its own. Its card is all that comes of the action, so that is judged again. */
export function judgeAssess(card: AssessCard): void {
  const [roll] = card.type === "assessAction" ? card.rolls : [];
  const d20 = keptD20(roll);
  if (!roll || !d20) return;
  const { optionTitle, actorName, targetName } = card.system;
  const purpose = PURPOSES.find((key) => game.i18n.localize(`${STRINGS}.${key}.chatTitle`) === optionTitle);
  if (!purpose) return;
  const dc = shiftedDc(config().tiers, card.system.dc);
  const isSuccess = checkOutcome({ d20, total: roll.total, dc }).success;
  // The card shows this as markup.
  const names = { name: escapeHtml(actorName), target: escapeHtml(targetName ?? "") };
  const resultMessage = game.i18n.format(`${STRINGS}.${purpose}.${isSuccess ? "success" : "failure"}`, names);
  card.updateSource({ system: { dc, isSuccess, resultMessage } });
}
